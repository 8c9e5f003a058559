import clsx from "clsx";
import type { ReactNode } from "react";
import { lastCellOf } from "../../rules/board.ts";
import type { Slot } from "../../rules/view.ts";
import { knownWords } from "../console/known-word.ts";
import { areaBetween } from "./grid-area.ts";
import styles from "./Ships.module.css";

/** A hull under each word that is known, with its bow at the last letter. */
export function Ships({ slots }: { readonly slots: readonly Slot[] }): ReactNode {
  return (
    <div className={styles.ships}>
      {knownWords(slots).map(({ kind, word }) => (
        <div
          key={word.text}
          className={clsx(styles[kind], styles[word.direction])}
          style={{ gridArea: areaBetween(word, lastCellOf(word)) }}
        />
      ))}
    </div>
  );
}
