import type { Cell } from "../../rules/board.ts";

export const COLUMN_NAMES = [..."ABCDEFGHIJKL"];

/** A cell as on a sea chart: C4 is the third column of the fourth row. */
export function placeOf({ row, col }: Cell): string {
  return `${COLUMN_NAMES[col]}${row + 1}`;
}
