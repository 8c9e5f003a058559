// biome-ignore-all lint/a11y/useSemanticElements: a table's rows cannot share a CSS grid with the ships
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import clsx from "clsx";
import type { KeyboardEvent, ReactNode } from "react";
import { useWatched } from "#web/watched.ts";
import { type Cell, indexOf, isSameCell, ROWS } from "../../rules/board.ts";
import type { View } from "../../rules/view.ts";
import { COLUMN_NAMES } from "../text/notation.ts";
import { useText } from "../text/useText.ts";
import { largeCells } from "../themes/display.ts";
import { Axis } from "./Axis.tsx";
import styles from "./Board.module.css";
import { Ships } from "./Ships.tsx";
import { Tile } from "./Tile.tsx";
import { useGridFocus } from "./useGridFocus.ts";

const ROW_NAMES = ROWS.map((_, row) => `${row + 1}`);

interface Props {
  readonly view: View;
  readonly onReveal: (cell: Cell) => void;
  /** Called before the letter is typed, so that it lands wherever this moves the focus. */
  readonly onLetterKey: () => void;
}

export function Board({ view, onReveal, onLetterKey }: Props): ReactNode {
  const t = useText();
  const large = useWatched(largeCells);
  const { current, setCurrent, step } = useGridFocus();

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\p{Letter}$/u.test(event.key)) onLetterKey();
    else step(event);
  }

  return (
    <div className={styles.berth}>
      <div className={clsx(styles.chart, large && styles.large)}>
        <Axis names={COLUMN_NAMES} current={current.col} className={styles.columns} />
        <Axis names={ROW_NAMES} current={current.row} className={styles.rows} />
        <Ships slots={view.slots} />
        <div role="grid" aria-label={t("board")} className={styles.grid} onKeyDown={onKeyDown}>
          {ROWS.map((cells, row) => (
            <div key={ROW_NAMES[row]} role="row">
              {cells.map((cell) => (
                <Tile
                  key={indexOf(cell)}
                  cell={cell}
                  {...(view.board[cell.row]?.[cell.col] ?? { kind: "hidden" })}
                  ringed={
                    !view.ending &&
                    view.radar.some((end) => end.kind === "cell" && isSameCell(end, cell))
                  }
                  tabStop={isSameCell(current, cell)}
                  onFocus={setCurrent}
                  onReveal={onReveal}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
