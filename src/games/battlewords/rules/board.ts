export const BOARD_SIZE = 12;

/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A word on the board, at its first cell. */
export interface PlacedWord extends Cell {
  readonly text: string;
  readonly direction: "across" | "down";
}

/** Every cell, a row at a time. */
export const ROWS: readonly (readonly Cell[])[] = Array.from({ length: BOARD_SIZE }, (_, row) =>
  Array.from({ length: BOARD_SIZE }, (_, col) => ({ row, col })),
);

export const CELLS: readonly Cell[] = ROWS.flat();

/** A cell's number in reading order, from 0 to 143. */
export function indexOf({ row, col }: Cell): number {
  return row * BOARD_SIZE + col;
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.col === other.col;
}

export function cellsOf(word: PlacedWord): Cell[] {
  return [...word.text].map((_, offset) => cellAlong(word, offset));
}

export function lastCellOf(word: PlacedWord): Cell {
  return cellAlong(word, word.text.length - 1);
}

/** The cell `offset` steps along from a word's first, whether or not the word is that long. */
export function cellAlong({ row, col, direction }: PlacedWord, offset: number): Cell {
  return direction === "across" ? { row, col: col + offset } : { row: row + offset, col };
}

export function covers(word: PlacedWord, { row, col }: Cell): boolean {
  const inLine = word.direction === "across" ? row === word.row : col === word.col;
  const offset = row - word.row + (col - word.col);
  return inLine && offset >= 0 && offset < word.text.length;
}

/** The letter in a cell, or nothing for water. */
export function letterAt(words: readonly PlacedWord[], cell: Cell): string | undefined {
  const word = words.find((each) => covers(each, cell));
  return word?.text[cell.row - word.row + (cell.col - word.col)];
}
