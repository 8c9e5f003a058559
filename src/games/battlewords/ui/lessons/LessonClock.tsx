import clsx from "clsx";
import { type ReactNode, useCallback, useState, useSyncExternalStore } from "react";
import { MINUTE, SECOND } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useTimeFormat } from "#web/text/useTimeFormat.ts";
import type { LessonHeading, Phase } from "../../lessons/lesson.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import { onEachSecond } from "../clock.tsx";
import styles from "./LessonClock.module.css";
import { serverTime } from "./server-time.ts";

/** The minutes left at which a screen reader is told so. */
const WARNINGS = [1, 5];

interface Props {
  readonly lesson: Pick<LessonHeading, "schedule" | "phase">;
  readonly className?: string;
}

/** A live lesson's time left, or the date on which homework is due. It is as big as its text. */
export function LessonClock({ lesson: { schedule, phase }, className }: Props): ReactNode {
  const t = useText();
  const formatDate = useTimeFormat("deadline");
  if (schedule.kind === "live" && phase.kind !== "ended") {
    return <Countdown phase={phase} className={className} />;
  }
  const due = phase.kind === "running" ? phase.endsAt : undefined;
  return (
    <span className={clsx(styles.date, className)}>
      <Icon name={phase.kind === "paused" ? "pause" : "calendar"} size="1em" />
      {due === undefined
        ? t(phase.kind === "paused" ? "lessons.clock.paused" : "lessons.clock.ended")
        : t("lessons.clock.due", { date: formatDate(due) })}
    </span>
  );
}

function Countdown({ phase, className }: { phase: Phase; className?: string }): ReactNode {
  const t = useText();
  const left = useTimeLeft(phase);
  const warning = useWarning(left);
  const isPaused = phase.kind === "paused";
  const isLow = phase.kind === "running" && left <= MINUTE;
  return (
    <div className={clsx(styles.countdown, isLow && styles.low, className)}>
      <Icon name={isPaused ? "pause" : "clock"} size="0.85em" />
      <span role="timer" aria-label={t(isPaused ? "lessons.clock.held" : "lessons.clock.left")}>
        {stopwatch(left)}
      </span>
      <Announcement>{warning && t("lessons.clock.warning", { count: warning })}</Announcement>
    </div>
  );
}

/** The time left, rounded up to a second so that it reaches zero as the lesson ends. */
function useTimeLeft(phase: Phase): Millis {
  const endsAt = phase.kind === "running" ? phase.endsAt : undefined;
  const subscribe = useCallback(
    (onTick: () => void) =>
      endsAt === undefined ? () => {} : onEachSecond(() => serverTime() - endsAt, onTick),
    [endsAt],
  );
  return useSyncExternalStore(subscribe, () => Math.ceil(timeLeft(phase) / SECOND) * SECOND);
}

function timeLeft(phase: Phase): Millis {
  if (phase.kind === "ended") return 0;
  return phase.kind === "running" ? Math.max(0, phase.endsAt - serverTime()) : phase.left;
}

/** The warning that the clock has just run down to. It lapses after a minute, when it is untrue. */
function useWarning(left: Millis): number | undefined {
  const minutes = Math.ceil(left / MINUTE);
  const [last, setLast] = useState({ minutes, hasFallen: false });
  if (last.minutes !== minutes) setLast({ minutes, hasFallen: minutes === last.minutes - 1 });
  return last.hasFallen && WARNINGS.includes(minutes) ? minutes : undefined;
}
