import clsx from "clsx";
import type { ReactNode } from "react";
import type { Cell } from "../../rules/board.ts";
import type { Face } from "../../rules/view.ts";
import { placeOf } from "../text/notation.ts";
import { useText } from "../text/useText.ts";
import styles from "./Tile.module.css";

interface Props {
  readonly cell: Cell;
  readonly face: Face;
  /** Whether the radar marks it. */
  readonly ringed: boolean;
  readonly tabStop: boolean;
  readonly onFocus: (cell: Cell) => void;
  readonly onReveal: (cell: Cell) => void;
}

export function Tile({ cell, face, ringed, tabStop, onFocus, onReveal }: Props): ReactNode {
  const t = useText();
  const letter = "letter" in face ? face.letter : undefined;
  const name = t(`cell.${face.kind}`, { place: placeOf(cell), letter });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button already answers to Enter and Space
    <button
      type="button"
      role="gridcell"
      aria-label={ringed ? t("cell.ringed", { name }) : name}
      tabIndex={tabStop ? 0 : -1}
      className={clsx(styles.tile, styles[face.kind], ringed && styles.ringed)}
      onFocus={() => onFocus(cell)}
      onClick={() => onReveal(cell)}
    >
      <span>{letter}</span>
    </button>
  );
}
