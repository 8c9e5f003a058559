import type { Cell } from "../../rules/board.ts";

/** The CSS `grid-area` from one cell to another, both included. Grid lines count from 1. */
export function areaBetween(first: Cell, last: Cell): string {
  return [first.row + 1, first.col + 1, last.row + 2, last.col + 2].join(" / ");
}
