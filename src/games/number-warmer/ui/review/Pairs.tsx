import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { otherSeat } from "../play/players.ts";
import styles from "./Pairs.module.css";
import { SeatMark } from "./SeatMark.tsx";

interface Props {
  readonly count: number;
  /** Who guesses next among these numbers, and so takes the spare one. */
  readonly next: Seat;
}

/** A counter for each number, shared out in pairs: how many each player wins, not which. */
export function Pairs({ count, next }: Props): ReactNode {
  const counters = Array.from({ length: count }, (_, place) => place);
  return (
    <span className={styles.pairs} style={{ "--pairs": Math.ceil(count / 2) }}>
      {counters.map((place) => (
        <SeatMark key={place} seat={place % 2 === 0 ? next : otherSeat(next)} />
      ))}
    </span>
  );
}
