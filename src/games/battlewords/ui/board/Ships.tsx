import clsx from "clsx";
import type { ReactNode } from "react";
import { lastCellOf, type PlacedWord } from "../../rules/board.ts";
import type { Slot } from "../../rules/view.ts";
import styles from "./Ships.module.css";

/** A hull under each word that is known, with its bow at the last letter. */
export function Ships({ slots }: { readonly slots: readonly Slot[] }): ReactNode {
  return (
    <div className={styles.ships}>
      {slots
        .filter((slot) => slot.kind !== "hidden")
        .map(({ kind, word }) => (
          <div
            key={word.text}
            className={clsx(styles[kind], styles[word.direction])}
            style={{ gridArea: areaOf(word) }}
          />
        ))}
    </div>
  );
}

/** Grid lines count from 1. */
function areaOf(word: PlacedWord): string {
  const last = lastCellOf(word);
  return [word.row + 1, word.col + 1, last.row + 2, last.col + 2].join(" / ");
}
