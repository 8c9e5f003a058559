import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { accept } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { useBack } from "#web/frame/back.ts";
import { FirstPaint } from "#web/frame/FirstPaint.tsx";
import { throwConfetti } from "#web/motion/confetti.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { WOOHOO_ANIMATION } from "../../theme/art.ts";
import { CONFETTI_COLOURS } from "../../theme/colours.ts";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { Captions } from "../audio/Captions.tsx";
import { Outburst } from "../audio/Outburst.tsx";
import { useMusic } from "../audio/sounds.ts";
import { TableAudio } from "../audio/TableAudio.tsx";
import { RulesButton } from "../Rules.tsx";
import { SceneTitle } from "../Scene.tsx";
import { DonutButton } from "../ThemedButton.tsx";
import { type Intent, NO_INTENT } from "../table/gestures/intent.ts";
import { Table } from "../table/Table.tsx";
import { Coach, cueFor } from "./Coach.tsx";
import { CAST_OF_LESSON, lessonKit, OFF_SCRIPT, planLesson, SCRIPT, stepsTaken } from "./lesson.ts";
import styles from "./Tutorial.module.css";

interface Props {
  /** Called when the tutorial is finished or skipped. */
  readonly onDone: () => void;
}

/** The first game, in a room of its own. A reload resumes it, and leaving restarts it. */
export function Tutorial({ onDone }: Props): ReactNode {
  const t = useText();
  const { state, controls, begin } = useLocalRoom(lessonKit);

  function restart(): void {
    void begin(planLesson(t("tutorial.learner"), t(`theme.cast.${CAST_OF_LESSON.opponent}`)));
  }

  function leave(): void {
    restart();
    onDone();
  }

  useBack(leave);

  const start = useEffectEvent(restart);
  useEffect(() => {
    if (state.status === "missing") start();
  }, [state.status]);

  const room = state.status === "open" ? state.snapshot : undefined;
  if (!room?.table) return <FirstPaint />;
  return (
    <Lesson
      key={room.table.id}
      room={room}
      view={room.table.view}
      controls={controls}
      onRestart={restart}
      onLeave={leave}
    />
  );
}

interface LessonProps {
  readonly room: Pick<Snapshot, "places" | "held">;
  readonly view: View;
  readonly controls: RoomControls<Move>;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

/** The real table, with a coach in place of its prompt. */
function Lesson({ room, view, controls, onRestart, onLeave }: LessonProps): ReactNode {
  const [intent, setIntent] = useState<Intent>(NO_INTENT);
  const [missteps, setMissteps] = useState(0);
  const { say, spotlight, atButton } = cueFor(view, intent);
  useMusic("play");

  /** A move off the script breaks no rule, so the coach answers it and the table does not. */
  const play: RoomControls<Move>["play"] = async (move, seat) => {
    const answer = await controls.play(move, seat);
    if (answer.ok || answer.refusal.code !== OFF_SCRIPT) return answer;
    setMissteps((count) => count + 1);
    return accept(undefined);
  };

  return (
    <Table
      room={room}
      view={view}
      controls={{ ...controls, play }}
      bar={<LessonBar done={stepsTaken(view.events)} onLeave={onLeave} />}
      prompt={<Coach say={say} missteps={missteps} onIntent={setIntent} />}
      spotlight={spotlight}
    >
      {atButton && <span hidden className={styles.highlightMainButton} />}
      <TableAudio view={view} held={room.held} />
      <Captions />
      <Outburst view={view} hasCompany={false} />
      {view.stage.kind !== "playing" && <Graduation onAgain={onRestart} onDone={onLeave} />}
    </Table>
  );
}

interface BarProps {
  /** How many of the script's steps are behind the learner. */
  readonly done: number;
  readonly onLeave: () => void;
}

function LessonBar({ done, onLeave }: BarProps): ReactNode {
  const t = useText();
  return (
    <header className={styles.bar}>
      <button type="button" className={styles.leave} onClick={onLeave}>
        {t("tutorial.leave")}
      </button>
      <div className={styles.title}>
        <SceneTitle>{t("tutorial.title")}</SceneTitle>
        <div
          role="progressbar"
          aria-label={t("tutorial.progress")}
          aria-valuenow={done}
          aria-valuemax={SCRIPT.length}
          className={styles.progress}
          style={{ "--done": done / SCRIPT.length }}
        />
      </div>
      <RulesButton />
      <SettingsButton>
        <AudioOptions />
      </SettingsButton>
    </header>
  );
}

const SKILLS = ["draw", "lay", "hit", "skip", "wild", "goOut"] as const;

interface GraduationProps {
  readonly onAgain: () => void;
  readonly onDone: () => void;
}

function Graduation({ onAgain, onDone }: GraduationProps): ReactNode {
  const t = useText();
  useEffect(() => throwConfetti(CONFETTI_COLOURS), []);
  return (
    <Dialog
      title={t("tutorial.end.title")}
      actions={
        <>
          <Button onClick={onAgain}>{t("tutorial.end.again")}</Button>
          <DonutButton onClick={onDone}>{t("tutorial.end.done")}</DonutButton>
        </>
      }
    >
      <div className={styles.cheer}>
        <img src={WOOHOO_ANIMATION} alt="" />
        <p>{t("tutorial.end.body")}</p>
      </div>
      <ul aria-label={t("tutorial.end.learnt")} className={styles.skills}>
        {SKILLS.map((skill) => (
          <li key={skill}>
            <Icon name="check" />
            {t(`tutorial.end.skills.${skill}`)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
