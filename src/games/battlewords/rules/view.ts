import { cellsOf, indexOf, type PlacedWord, ROWS } from "./board.ts";
import { type Contact, radarOf } from "./radar.ts";
import { scoreOf } from "./score.ts";
import {
  type Clock,
  type Ending,
  endingOf,
  type HiddenWord,
  isSolved,
  type MoveResult,
  type State,
  unsolvedWords,
} from "./state.ts";
import { type Variant, variant as variantSchema } from "./variant.ts";

/** What a cell shows. A `missed` letter is one that only the end of the game uncovered. */
export type Face =
  | { readonly kind: "hidden" | "water" }
  | { readonly kind: "letter" | "solved" | "missed"; readonly letter: string };

/** A word that is no longer secret. */
interface Uncovered {
  readonly word: PlacedWord;
  /** With its accents, in lower case. */
  readonly written?: string;
  readonly meaning?: string;
}

/** One word's place in the score panel. A hidden word has a `clue` once a hint has given one. */
export type Slot =
  | { readonly kind: "hidden"; readonly length: number; readonly clue?: string }
  | (Uncovered & { readonly kind: "solved"; readonly points: number })
  | (Uncovered & { readonly kind: "missed" });

export interface View {
  readonly variant: Variant;
  readonly board: readonly (readonly Face[])[];
  readonly radar: readonly Contact[];
  /** Shortest first, and within a length in the order solved, whatever order they were hidden in. */
  readonly slots: readonly Slot[];
  readonly score: number;
  readonly wrongGuesses: readonly string[];
  readonly mayGuess: boolean;
  readonly clock: Clock;
  readonly latest?: MoveResult;
  readonly ending?: Ending;
}

export function view(state: State): View {
  const ending = endingOf(state);
  const over = ending !== undefined;
  const variant = variantSchema.parse(state.variant);
  return {
    variant,
    board: boardOf(state, over),
    radar: radarOf(state, variant.difficulty),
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
      // Where words cross, the solved one shows.
      else if (faces.get(index)?.kind === "solved") continue;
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
      .map((word): Slot => ({ kind: "solved", ...uncover(word), points })),
  );
  const isHinted = (word: HiddenWord): boolean => word.text === state.hinted;
  const unsolved = unsolvedWords(state)
    .sort((one, other) => Number(isHinted(other)) - Number(isHinted(one)))
    .map((word): Slot => {
      if (over) return { kind: "missed", ...uncover(word) };
      const clue = isHinted(word) ? word.clue : undefined;
      return { kind: "hidden", length: word.text.length, clue };
    });
  return [...solved, ...unsolved].sort((one, other) => lengthOf(one) - lengthOf(other));
}

function uncover({ text, row, col, direction, written, meaning }: HiddenWord): Uncovered {
  return { word: { text, row, col, direction }, written, meaning };
}

function lengthOf(slot: Slot): number {
  return slot.kind === "hidden" ? slot.length : slot.word.text.length;
}
