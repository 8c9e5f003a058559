import type { Random } from "#engine/random.ts";
import { BOARD_SIZE, CELLS, lastCellOf, type PlacedWord } from "./board.ts";
import { type Piece, twoCrossings } from "./crossings.ts";
import { crosses, fits, type Spacing } from "./spacing.ts";

type Board = readonly PlacedWord[];

/**
 * Hides the words on a board. The search backtracks through every place, so it ends, and it finds
 * a board if there is one, whatever the seed. Six words always fit, but they may not cross.
 *
 * Seed links depend on every draw that this makes from `random`, and on their order.
 */
export function placeWords(
  words: readonly string[],
  spacing: Spacing,
  random: Random,
): Board | undefined {
  // Long words go first, while there is most room.
  const longestFirst = words.toSorted((one, other) => other.length - one.length);
  for (const crossed of spacing.crossword ? twoCrossings(words, spacing, random) : [[]]) {
    const loose = longestFirst
      .filter((text) => !crossed.flat().some((word) => word.text === text))
      .map((text): Piece => [{ text, row: 0, col: 0, direction: "across" }]);
    const board = placePieces([...crossed, ...loose].map(placesFor), [], spacing, random);
    if (board) return board;
  }
  return undefined;
}

/** Takes the places still free for each piece, and backs out as soon as any piece has none. */
function placePieces(
  [free, ...rest]: readonly (readonly Piece[])[],
  placed: Board,
  spacing: Spacing,
  random: Random,
): Board | undefined {
  if (!free) return placed;
  if (rest.some((places) => places.length === 0)) return undefined;
  // A crossword is the better for every word that joins it.
  const joins = (place: Piece): number =>
    Number(spacing.crossword && place.some((word) => placed.some((other) => crosses(word, other))));
  for (const place of random.shuffle(free).sort((one, other) => joins(other) - joins(one))) {
    const soFar = [...placed, ...place];
    const left = rest.map((places) => places.filter((each) => pieceFits(each, soFar, spacing)));
    const board = placePieces(left, soFar, spacing, random);
    if (board) return board;
  }
  return undefined;
}

function pieceFits(piece: Piece, placed: Board, spacing: Spacing): boolean {
  return piece.every((word, index) => fits(word, [...placed, ...piece.slice(0, index)], spacing));
}

/** The piece everywhere that it lies wholly on the board, as it is and turned. */
function placesFor(piece: Piece): Piece[] {
  return [piece, piece.map(turn)]
    .flatMap((words) =>
      CELLS.map(({ row, col }) =>
        words.map((word) => ({ ...word, row: word.row + row, col: word.col + col })),
      ),
    )
    .filter((words) => words.every(isOnBoard));
}

function turn({ text, row, col, direction }: PlacedWord): PlacedWord {
  return { text, row: col, col: row, direction: direction === "across" ? "down" : "across" };
}

function isOnBoard(word: PlacedWord): boolean {
  const { row, col } = lastCellOf(word);
  return word.row >= 0 && word.col >= 0 && row < BOARD_SIZE && col < BOARD_SIZE;
}
