import { cellAlong, cellsOf, covers, lastCellOf, letterAt, type PlacedWord } from "./board.ts";
import type { Variant } from "./variant.ts";

export type Spacing = Pick<Variant, "spacer" | "crossword">;

/**
 * Whether a word may join those already placed. At spacer 0 words may touch, but never so as to
 * spell something that nobody chose, which could be rude.
 */
export function fits(word: PlacedWord, placed: readonly PlacedWord[], spacing: Spacing): boolean {
  const { spacer, crossword } = spacing;
  // Most positions touch no other word, and the other rules are only about words that do.
  if (placed.every((other) => distance(word, other) > Math.max(spacer, 1))) return true;
  return (
    placed.every(
      (other) => distance(word, other) > spacer || (crossword && crosses(word, other)),
    ) &&
    placed.every((other) => !runsInto(word, other) && !runsInto(other, word)) &&
    (crossword ? hasClearSides(word, placed) : !hasThreeAbreast([...placed, word]))
  );
}

/** Whether two words meet at right angles, on a letter that they share. */
export function crosses(one: PlacedWord, other: PlacedWord): boolean {
  if (one.direction === other.direction) return false;
  const [across, down] = one.direction === "across" ? [one, other] : [other, one];
  const letter = across.text[down.col - across.col];
  return letter !== undefined && letter === down.text[across.row - down.row];
}

/** The fewest steps from a letter of one word to a letter of the other, diagonals included. */
function distance(one: PlacedWord, other: PlacedWord): number {
  const [oneEnd, otherEnd] = [lastCellOf(one), lastCellOf(other)];
  const rows = Math.max(one.row - otherEnd.row, other.row - oneEnd.row);
  const cols = Math.max(one.col - otherEnd.col, other.col - oneEnd.col);
  return Math.max(rows, cols, 0);
}

function runsInto(word: PlacedWord, other: PlacedWord): boolean {
  return covers(other, cellAlong(word, -1)) || covers(other, cellAlong(word, word.text.length));
}

/** In a crossword even two letters side by side read as a word, unless another crosses there. */
function hasClearSides(word: PlacedWord, placed: readonly PlacedWord[]): boolean {
  return cellsOf(word).every((cell) => {
    const sides = [-1, 1].map((step) =>
      word.direction === "across"
        ? { row: cell.row + step, col: cell.col }
        : { row: cell.row, col: cell.col + step },
    );
    return letterAt(placed, cell) || !sides.some((side) => letterAt(placed, side));
  });
}

function hasThreeAbreast(board: readonly PlacedWord[]): boolean {
  return board.some((one) => board.filter((other) => liesBeside(one, other)).length > 1);
}

function liesBeside(one: PlacedWord, other: PlacedWord): boolean {
  return one.direction === other.direction && distance(one, other) === 1;
}
