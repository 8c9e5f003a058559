import type { ReactNode } from "react";
import type { Cell } from "../../rules/board.ts";
import type { View } from "../../rules/view.ts";
import { areaBetween, cellName } from "./cells.ts";
import styles from "./Pings.module.css";

/**
 * A ripple that spreads from the cell just revealed, or on a new board from each ring. It lies over
 * the tiles, because an animation among them would make the browser draw the whole board again.
 */
export function Pings({ view }: { readonly view: View }): ReactNode {
  const kind = view.latest?.kind ?? "rings";
  return (
    <div className={styles.pings}>
      {pingedCells(view).map((cell) => (
        <i
          key={kind + cellName(cell)}
          data-kind={kind}
          style={{ gridArea: areaBetween(cell, cell) }}
        />
      ))}
    </div>
  );
}

function pingedCells({ latest, radar }: View): readonly Cell[] {
  if (!latest) return radar.filter((contact) => contact.kind === "cell");
  return "cell" in latest ? [latest.cell] : [];
}
