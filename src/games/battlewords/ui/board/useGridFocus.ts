import { type KeyboardEvent, useState } from "react";
import { BOARD_SIZE, type Cell, indexOf } from "../../rules/board.ts";

const LAST = BOARD_SIZE - 1;

const STEPS: Readonly<Record<string, (from: Cell) => Cell>> = {
  ArrowLeft: ({ row, col }) => ({ row, col: Math.max(col - 1, 0) }),
  ArrowRight: ({ row, col }) => ({ row, col: Math.min(col + 1, LAST) }),
  ArrowUp: ({ row, col }) => ({ row: Math.max(row - 1, 0), col }),
  ArrowDown: ({ row, col }) => ({ row: Math.min(row + 1, LAST), col }),
  Home: ({ row }) => ({ row, col: 0 }),
  End: ({ row }) => ({ row, col: LAST }),
  PageUp: ({ col }) => ({ row: 0, col }),
  PageDown: ({ col }) => ({ row: LAST, col }),
};

interface GridFocus {
  /** The grid's one tab stop. */
  readonly current: Cell;
  readonly setCurrent: (cell: Cell) => void;
  /** Moves the focus, if the key is one that does. Call it from the grid's own handler. */
  readonly step: (event: KeyboardEvent<HTMLElement>) => void;
}

export function useGridFocus(): GridFocus {
  const [current, setCurrent] = useState<Cell>({ row: 0, col: 0 });

  function step(event: KeyboardEvent<HTMLElement>): void {
    const next = STEPS[event.key]?.(current);
    if (!next) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll<HTMLElement>("[role=gridcell]")[indexOf(next)]?.focus();
  }

  return { current, setCurrent, step };
}
