import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import styles from "./SeatMark.module.css";

/** A player's counter: round for the host and square for the guest, so colour is never alone. */
export function SeatMark({ seat }: { readonly seat: Seat }): ReactNode {
  return <i data-seat={seat} className={styles.mark} />;
}
