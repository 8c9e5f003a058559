import type { ReactNode } from "react";
import { splitNumber } from "#engine/room/namesakes.ts";
import styles from "./PlayerName.module.css";

/** A name on one line. If it is cut short, it keeps the number that tells two Anns apart. */
export function PlayerName({ name }: { readonly name: string }): ReactNode {
  const { base, suffix } = splitNumber(name);
  return (
    <span translate="no" className={styles.name}>
      <bdi>{base}</bdi>
      {suffix}
    </span>
  );
}
