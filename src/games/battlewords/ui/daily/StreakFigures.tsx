import clsx from "clsx";
import { type ReactNode, useSyncExternalStore } from "react";
import figures from "../record/Figures.module.css";
import { stopwatch } from "../text/notation.ts";
import { untilTomorrow } from "./local-time.ts";
import { Picture } from "./Picture.tsx";
import styles from "./StreakFigures.module.css";
import { useDailyText } from "./text.ts";
import { useStreak } from "./useStreak.ts";
import { everySecond } from "./useToday.ts";

export function StreakFigures(): ReactNode {
  const t = useDailyText();
  const { current, best } = useStreak();
  return (
    <dl className={figures.figures}>
      <div>
        <dt>{t("streak.current")}</dt>
        <dd className={clsx(styles.streak, current > 0 && styles.alight)}>
          <Picture name="flame" />
          {current}
        </dd>
      </div>
      <div>
        <dt>{t("streak.best")}</dt>
        <dd>{best}</dd>
      </div>
      <div>
        <dt>{t("streak.next")}</dt>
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
