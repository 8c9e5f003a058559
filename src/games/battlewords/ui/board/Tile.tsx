import clsx from "clsx";
import { memo, type ReactNode } from "react";
import type { Cell } from "../../rules/board.ts";
import type { Face } from "../../rules/view.ts";
import type { Text } from "../../text/text.ts";
import { cellName } from "./cells.ts";
import styles from "./Tile.module.css";

/** All that decides how a tile is drawn. Each field is a primitive, so two are cheap to compare. */
export interface TileLook {
  readonly kind: Face["kind"];
  readonly letter?: string;
  /** What the radar says of it, if anything. */
  readonly marks: string;
  /** Whether a word is known to end here. */
  readonly ringed: boolean;
  /** That word's length, on Easy. */
  readonly length?: number;
  /** Whether the chosen ring is here. */
  readonly chosen: boolean;
  readonly suggested: boolean;
  /** Whether a tap on it has yet to be answered. Until then it takes no other. */
  readonly pressed: boolean;
  /** That tap's place in the queue, from 1, once the queue is held up. */
  readonly turn?: number;
}

/** It does not change from one move to the next, so that it gives no tile a reason to redraw. */
export interface TileOwner {
  readonly t: Text;
  readonly onFocus: (cell: Cell, tile: HTMLElement) => void;
  readonly onPick: (cell: Cell) => void;
}

interface RowProps {
  readonly row: number;
  readonly looks: readonly TileLook[];
  /** The column of the grid's one tab stop, if that is in this row. */
  readonly tabStop?: number;
  readonly owner: TileOwner;
}

/** Memoised, so that a move redraws only the rows that it changes. */
export const TileRow = memo(
  function TileRow({ row, looks, tabStop, owner }: RowProps): ReactNode {
    return (
      // biome-ignore lint/a11y/useSemanticElements: a table's rows cannot share a CSS grid with the ships
      // biome-ignore lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
      <div role="row">
        {looks.map((look, col) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a tile never leaves its column
          <Tile key={col} row={row} col={col} {...look} tabStop={col === tabStop} owner={owner} />
        ))}
      </div>
    );
  },
  (before, after) =>
    before.tabStop === after.tabStop &&
    before.owner === after.owner &&
    (before.looks === after.looks || JSON.stringify(before.looks) === JSON.stringify(after.looks)),
);

interface TileProps extends Cell, TileLook {
  readonly tabStop: boolean;
  readonly owner: TileOwner;
}

const Tile = memo(function Tile({ row, col, tabStop, owner, ...look }: TileProps): ReactNode {
  const { kind, letter, marks, ringed, length, chosen, suggested, pressed, turn } = look;
  const { t, onFocus, onPick } = owner;
  const cell = { row, col };
  const name = t(`cell.${kind}`, { place: cellName(cell), letter });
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
      onFocus={(event) => onFocus(cell, event.currentTarget)}
      onClick={pressed ? undefined : () => onPick(cell)}
    >
      {kind !== "hidden" && <span>{letter}</span>}
      {(pressed || turn) && <b>{turn}</b>}
    </button>
  );
});
