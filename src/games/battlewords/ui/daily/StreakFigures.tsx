import clsx from "clsx";
import { type ReactNode, useSyncExternalStore } from "react";
import { useLanguage } from "#web/text/language.ts";
import { stopwatch } from "../../stopwatch.ts";
import { useText } from "../../text/text.ts";
import figures from "../record/Figures.module.css";
import { untilTomorrow } from "./local-time.ts";
import { Picture } from "./Picture.tsx";
import styles from "./StreakFigures.module.css";
import { useStreak } from "./useStreak.ts";
import { everySecond } from "./useToday.ts";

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
          <Picture name="flame" />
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
  const left = useSyncExternalStore(everySecond, () => stopwatch(untilTomorrow(Date.now())));
  return (
    <span role="timer" className={styles.countdown}>
      {left}
    </span>
  );
}
