import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Cell } from "../../rules/board.ts";
import type { Face } from "../../rules/view.ts";
import { placeOf } from "../text/notation.ts";
import { useText } from "../text/useText.ts";
import styles from "./Tile.module.css";

interface Props {
  readonly cell: Cell;
  readonly kind: Face["kind"];
  readonly letter?: string;
  /** Whether the radar marks it. */
  readonly ringed: boolean;
  readonly tabStop: boolean;
  readonly onFocus: (cell: Cell) => void;
  readonly onReveal: (cell: Cell) => void;
}

/** Memoised, so that a move or a typed letter redraws only the tiles that it changes. */
export const Tile = memo(function Tile(props: Props): ReactNode {
  const { cell, kind, letter, ringed, tabStop, onFocus, onReveal } = props;
  const t = useText();
  const name = t(`cell.${kind}`, { place: placeOf(cell), letter });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button already answers to Enter and Space
    <button
      type="button"
      role="gridcell"
      aria-label={ringed ? t("cell.ringed", { name }) : name}
      tabIndex={tabStop ? 0 : -1}
      className={clsx(styles.tile, styles[kind], ringed && styles.ringed)}
      onFocus={() => onFocus(cell)}
      onClick={() => onReveal(cell)}
    >
      <span>{letter}</span>
    </button>
  );
});
