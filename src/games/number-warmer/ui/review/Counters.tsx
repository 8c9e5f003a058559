import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { otherSeat } from "../room/players.ts";
import styles from "./Counters.module.css";

/** A player's counter: round for the host and square for the guest, to differ by more than colour. */
export function SeatMark({ seat }: { readonly seat: Seat }): ReactNode {
  return <i data-seat={seat} className={styles.mark} />;
}

interface PairsProps {
  readonly count: number;
  /** Who guesses next among these numbers, and so takes the spare one. */
  readonly next: Seat;
}

/** A counter for each number, in pairs. They show how many numbers each player wins, not which. */
export function Pairs({ count, next }: PairsProps): ReactNode {
  const counters = Array.from({ length: count }, (_, place) => place);
  return (
    <span className={styles.pairs} style={{ "--pairs": Math.ceil(count / 2) }}>
      {counters.map((place) => (
        <SeatMark key={place} seat={place % 2 === 0 ? next : otherSeat(next)} />
      ))}
    </span>
  );
}

/** A sentence on one player's game, beside their counter. */
export function PlayerSummary({ seat, children }: { seat: Seat; children: string }): ReactNode {
  return (
    <p className={styles.summary}>
      <SeatMark seat={seat} />
      {children}
    </p>
  );
}
