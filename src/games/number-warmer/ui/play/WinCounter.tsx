import { type ReactNode, useState } from "react";
import styles from "./WinCounter.module.css";

/** A counter whose drum rolls on when a win is added. The scoreboard says the same in words. */
export function WinCounter({ wins }: { readonly wins: number }): ReactNode {
  const [atFirst] = useState(wins);
  return (
    <span key={wins} aria-hidden="true" data-ticks={wins > atFirst} className={styles.counter}>
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <path d="m12 1 3.4 7 7.6 1.1-5.5 5.4 1.3 7.6-6.8-3.6-6.8 3.6 1.3-7.6L1 9.1 8.6 8z" />
      </svg>
      <span className={styles.window}>
        <span data-before={wins - 1} data-now={wins} className={styles.drum} />
      </span>
    </span>
  );
}
