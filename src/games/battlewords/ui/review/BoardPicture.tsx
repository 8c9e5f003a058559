import clsx from "clsx";
import type { ReactNode } from "react";
import { CELLS, type Cell, indexOf } from "../../rules/board.ts";
import type { View } from "../../rules/view.ts";
import { BoardFrame } from "../board/Board.tsx";
import { areaBetween } from "../board/cells.ts";
import { isMarkedBy } from "../board/rings.ts";
import tiles from "../board/Tile.module.css";
import { contactsOn, ringOf } from "../board/tile-looks.ts";
import styles from "./BoardPicture.module.css";

interface Props {
  readonly view: View;
  readonly label: string;
  /** The first and last cells of what the move was about. */
  readonly move?: readonly [Cell, Cell];
  /** The water that was found just before it. */
  readonly water: readonly Cell[];
}

/** A position on a standard board, to look at. */
export function BoardPicture({ view, label, move, water }: Props): ReactNode {
  const contacts = contactsOn(view);
  return (
    <div role="img" aria-label={label} translate="no" className={styles.picture}>
      <BoardFrame view={view}>
        <div className={clsx(styles.cells, tiles.tiles)}>
          {CELLS.map((cell) => {
            const face = view.board[cell.row]?.[cell.col] ?? { kind: "hidden" };
            const contact = contacts.find((each) => isMarkedBy(each, cell));
            const { ringed, length } = ringOf(contact);
            return (
              <div
                key={indexOf(cell)}
                data-length={length}
                className={clsx(
                  tiles.tile,
                  tiles[face.kind],
                  ringed ? tiles.ringed : contact && tiles.lined,
                )}
              >
                {face.kind !== "hidden" && <span>{"letter" in face && face.letter}</span>}
              </div>
            );
          })}
        </div>
        <div className={styles.marks}>
          {water.map((cell) => (
            <i key={indexOf(cell)} style={{ gridArea: areaBetween(cell, cell) }} />
          ))}
          {move && <b key={areaBetween(...move)} style={{ gridArea: areaBetween(...move) }} />}
        </div>
      </BoardFrame>
    </div>
  );
}
