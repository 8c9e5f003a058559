import { CELLS, type Cell, isSameCell } from "../../rules/board.ts";
import type { Face, View } from "../../rules/view.ts";

export type Lesson = "radar" | "lines" | "trace" | "earn" | "guess" | "onward" | "again";

/** What a player who has yet to score should hear, whichever cells they have chosen so far. */
export function searchLesson(view: View): Lesson {
  const [first, second] = CELLS.filter(({ row, col }) => view.board[row]?.[col]?.kind === "letter");
  if (!first) return view.variant.difficulty === "hard" ? "lines" : "radar";
  if (!view.mayGuess) return "earn";
  const isLast = view.radar.some(
    (contact) => contact.kind === "cell" && isSameCell(contact, first),
  );
  return isLast && !second ? "trace" : "guess";
}

/** The hidden cells to the left of each letter that the player has found, and above it. */
export function cellsToTry({ board }: View): Cell[] {
  const kindAt = (row: number, col: number): Face["kind"] | undefined => board[row]?.[col]?.kind;
  return CELLS.filter(
    ({ row, col }) =>
      kindAt(row, col) === "hidden" &&
      (kindAt(row, col + 1) === "letter" || kindAt(row + 1, col) === "letter"),
  );
}
