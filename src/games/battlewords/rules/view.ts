import { type Cell, cellsOf, indexOf, lastCellOf, type PlacedWord, ROWS } from "./board.ts";
import type { Variant } from "./options.ts";
import { scoreOf } from "./score.ts";
import {
  type Clock,
  type Ending,
  endingOf,
  isSolved,
  type Report,
  type State,
  unsolvedWords,
} from "./state.ts";

/** What a cell shows. A `missed` letter is one that only the end of the game uncovered. */
export type Face =
  | { readonly kind: "hidden" | "water" }
  | { readonly kind: "letter" | "solved" | "missed"; readonly letter: string };

/** A line of the score panel. */
export type Slot =
  | { readonly kind: "hidden"; readonly length: number }
  | { readonly kind: "solved"; readonly word: PlacedWord; readonly points: number }
  | { readonly kind: "missed"; readonly word: PlacedWord };

export interface View {
  readonly variant: Variant;
  readonly board: readonly (readonly Face[])[];
  /** The last cell of each unsolved word, in reading order: any other would hint at lengths. */
  readonly radar: readonly Cell[];
  /** Shortest first, and within a length in the order solved, whatever order they were hidden in. */
  readonly slots: readonly Slot[];
  readonly score: number;
  readonly wrongGuesses: readonly string[];
  readonly mayGuess: boolean;
  readonly clock: Clock;
  readonly latest?: Report;
  readonly ending?: Ending;
}

export function view(state: State): View {
  const ending = endingOf(state);
  const over = ending !== undefined;
  return {
    variant: state.variant,
    board: boardOf(state, over),
    radar: unsolvedWords(state)
      .map(lastCellOf)
      .sort((one, other) => indexOf(one) - indexOf(other)),
    slots: slotsOf(state, over),
    score: scoreOf(state),
    wrongGuesses: state.wrongGuesses,
    mayGuess: state.mayGuess,
    clock: state.clock,
    latest: state.latest,
    ending,
  };
}

/** A revealed cell is water unless a word lies there, and a cell that nothing uncovers is hidden. */
function boardOf(state: State, over: boolean): Face[][] {
  const faces = new Map<number, Face>(state.revealed.map((index) => [index, { kind: "water" }]));
  for (const word of state.words) {
    const solved = isSolved(state, word.text);
    for (const [offset, index] of cellsOf(word).map(indexOf).entries()) {
      const letter = word.text.charAt(offset);
      if (solved) faces.set(index, { kind: "solved", letter });
      else if (state.revealed.includes(index)) faces.set(index, { kind: "letter", letter });
      else if (over) faces.set(index, { kind: "missed", letter });
    }
  }
  return ROWS.map((row) => row.map((cell) => faces.get(indexOf(cell)) ?? { kind: "hidden" }));
}

function slotsOf(state: State, over: boolean): Slot[] {
  const solved = state.solved.flatMap(({ text, points }) =>
    state.words
      .filter((word) => word.text === text)
      .map((word): Slot => ({ kind: "solved", word, points })),
  );
  const unsolved = unsolvedWords(state).map(
    (word): Slot =>
      over ? { kind: "missed", word } : { kind: "hidden", length: word.text.length },
  );
  return [...solved, ...unsolved].sort((one, other) => lengthOf(one) - lengthOf(other));
}

function lengthOf(slot: Slot): number {
  return slot.kind === "hidden" ? slot.length : slot.word.text.length;
}
