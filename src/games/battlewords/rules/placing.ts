import type { Random } from "#engine/random.ts";
import { BOARD_SIZE, CELLS, cellAlong, covers, lastCellOf, type PlacedWord } from "./board.ts";
import type { Spacer } from "./options.ts";

/**
 * Hides the words on a board. The search backtracks through every place, so it ends, and it finds
 * a board if there is one. Six words always fit: only their lengths matter.
 */
export function placeWords(
  words: readonly string[],
  spacer: Spacer,
  random: Random,
): readonly PlacedWord[] {
  // Long words go first, while there is most room.
  const longestFirst = words.toSorted((one, other) => other.length - one.length);

  function placeRest(placed: readonly PlacedWord[]): readonly PlacedWord[] | undefined {
    const text = longestFirst[placed.length];
    if (text === undefined) return placed;
    const free = placesFor(text).filter((word) => fits(word, placed, spacer));
    for (const word of random.shuffle(free)) {
      const board = placeRest([...placed, word]);
      if (board) return board;
    }
    return undefined;
  }

  const board = placeRest([]);
  if (!board) throw new RangeError(`${words.length} words do not fit with spacer ${spacer}`);
  return board;
}

function placesFor(text: string): PlacedWord[] {
  return CELLS.flatMap((cell): PlacedWord[] => [
    { text, ...cell, direction: "across" },
    { text, ...cell, direction: "down" },
  ]).filter((word) => {
    const { row, col } = lastCellOf(word);
    return row < BOARD_SIZE && col < BOARD_SIZE;
  });
}

/**
 * At spacer 0 words may touch, but never so as to spell something that nobody chose, which could
 * be rude: no word runs on into another, and no three lie side by side.
 */
function fits(word: PlacedWord, placed: readonly PlacedWord[], spacer: Spacer): boolean {
  const board = [...placed, word];
  return (
    placed.every((other) => distance(word, other) > spacer) &&
    placed.every((other) => !runsInto(word, other) && !runsInto(other, word)) &&
    board.every((one) => board.filter((other) => liesBeside(one, other)).length < 2)
  );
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

function liesBeside(one: PlacedWord, other: PlacedWord): boolean {
  return one.direction === other.direction && distance(one, other) === 1;
}
