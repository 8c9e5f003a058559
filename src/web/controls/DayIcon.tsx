import clsx from "clsx";
import type { ReactNode } from "react";
import type { Day } from "#engine/dates.ts";
import styles from "./DayIcon.module.css";

interface Props {
  readonly date: Day;
  readonly isDone: boolean;
  readonly className?: string;
}

/** A calendar page that shows a date until its game is done, and then a tick in `--tick`. */
export function DayIcon({ date, isDone, className }: Props): ReactNode {
  return (
    <i
      aria-hidden="true"
      data-day={isDone ? undefined : Number(date.slice(-2))}
      className={clsx(styles.day, isDone && styles.done, className)}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <rect x="2.5" y="4" width="19" height="18" rx="3.5" />
        <path d="M7.5 2v3.5M16.5 2v3.5" />
        {isDone && <path className={styles.tick} d="m7.5 13.5 3.2 3.2 5.8-6.5" />}
      </svg>
    </i>
  );
}
