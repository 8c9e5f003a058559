import clsx from "clsx";
import type { ReactNode } from "react";
import { offsetAt, untilTomorrow, useClock, useToday } from "#web/state/local-time.ts";
import { useObservable } from "#web/state/observable.ts";
import { useLanguage } from "#web/text/language.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import figures from "../record/Figures.module.css";
import { DailyIcon } from "./controls.tsx";
import { dailyRecords } from "./records.ts";
import styles from "./StreakFigures.module.css";
import { type Streak, streakOf } from "./streak.ts";

/** The streak and the wait for the next puzzle, after the day's `rank` if there is one. */
export function StreakFigures({ rank }: { readonly rank?: number }): ReactNode {
  const language = useLanguage();
  const t = useText();
  const { current, best } = useStreak();
  return (
    <dl className={clsx(figures.figures, styles.figures)}>
      {rank !== undefined && (
        <div>
          <dt>{t("daily.league.rank")}</dt>
          <dd>{rank.toLocaleString(language)}</dd>
        </div>
      )}
      <div>
        <dt>{t("daily.streak.current")}</dt>
        <dd className={clsx(styles.streak, current > 0 && styles.alight)}>
          <DailyIcon name="flame" />
          {current}
        </dd>
      </div>
      <div>
        <dt>{t("daily.streak.best")}</dt>
        <dd>{best}</dd>
      </div>
      <div>
        <dt>{t("daily.streak.next")}</dt>
        <dd>
          <Countdown />
        </dd>
      </div>
    </dl>
  );
}

function Countdown(): ReactNode {
  const left = useClock((now) => stopwatch(untilTomorrow(now)));
  return (
    <span role="timer" className={styles.countdown}>
      {left}
    </span>
  );
}

export function useStreak(): Streak {
  const records = useObservable(dailyRecords);
  // A streak can end at midnight, with no record changing.
  useToday();
  const now = Date.now();
  return streakOf(records, now, offsetAt(now));
}
