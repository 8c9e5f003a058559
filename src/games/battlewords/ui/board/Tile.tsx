import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Cell } from "../../rules/board.ts";
import type { Face } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { cellName } from "./cells.ts";
import styles from "./Tile.module.css";

interface Props {
  readonly cell: Cell;
  readonly kind: Face["kind"];
  readonly letter?: string;
  /** What the radar says of it, if anything. */
  readonly marks: string;
  /** Whether a word is known to end here. */
  readonly ringed: boolean;
  /** That word's length, on Easy. */
  readonly length?: number;
  /** The ring that a tap chooses, in place of picking the cell. */
  readonly chooses?: number;
  /** Whether the chosen ring is here. */
  readonly chosen: boolean;
  readonly suggested: boolean;
  /** Whether a tap on it has yet to be answered. Until then it takes no other. */
  readonly pressed: boolean;
  /** That tap's place in the queue, from 1, once the queue is held up. */
  readonly turn?: number;
  readonly tabStop: boolean;
  readonly onFocus: (cell: Cell) => void;
  readonly onPick: (cell: Cell) => void;
  readonly onChoose: (ring: number) => void;
}

/** Memoised, so that a move or a typed letter redraws only the tiles that it changes. */
export const Tile = memo(function Tile(props: Props): ReactNode {
  const { cell, kind, letter, marks, ringed, length, chooses, chosen, suggested, tabStop } = props;
  const { pressed, turn, onFocus, onPick, onChoose } = props;
  const t = useText();
  const name = t(`cell.${kind}`, { place: cellName(cell), letter });
  const pick = (): void => (chooses === undefined ? onPick(cell) : onChoose(chooses));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button already answers to Enter and Space
    <button
      type="button"
      role="gridcell"
      aria-label={marks ? t("cell.marked", { name, marks }) : name}
      tabIndex={tabStop ? 0 : -1}
      data-length={length}
      data-pressed={pressed || undefined}
      className={clsx(
        styles.tile,
        styles[kind],
        ringed ? styles.ringed : marks && styles.lined,
        chosen && styles.chosen,
        suggested && styles.suggested,
      )}
      onFocus={() => onFocus(cell)}
      onClick={pressed ? undefined : pick}
    >
      <span>{letter}</span>
      {turn && <b>{turn}</b>}
    </button>
  );
});
