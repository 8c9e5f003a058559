import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { SeatMark } from "./SeatMark.tsx";
import styles from "./Summary.module.css";

interface Props {
  readonly seat: Seat;
  readonly children: string;
}

/** One player's game in a line. */
export function Summary({ seat, children }: Props): ReactNode {
  return (
    <p className={styles.summary}>
      <SeatMark seat={seat} />
      {children}
    </p>
  );
}
