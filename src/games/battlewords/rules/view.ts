import { cellsOf, indexOf, type PlacedWord, rowsOf, sizeFor } from "./board.ts";
import { resultOf, type WordResult } from "./marks.ts";
import type { Custom } from "./options.ts";
import { type Contact, type Ring, radarOf, ringsOf } from "./radar.ts";
import { scoreOf } from "./score.ts";
import { withArticle } from "./spelling.ts";
import {
  type Clock,
  chosenWord,
  type Ending,
  endingOf,
  type HiddenWord,
  hasGuess,
  isSolved,
  type MoveResult,
  ringClue,
  type State,
  unsolvedWords,
  wrongAnswersTo,
} from "./state.ts";
import { type Variant, variant as variantSchema } from "./variant.ts";

/** What a cell shows. A `missed` letter is one that only the end of the game uncovered. */
export type Face =
  | { readonly kind: "hidden" | "water" }
  | { readonly kind: "letter" | "solved" | "missed"; readonly letter: string };

/** A word that is no longer secret. */
interface Uncovered {
  readonly word: PlacedWord;
  /** With its accents, spaces, hyphens and apostrophes, in lower case. */
  readonly written?: string;
  readonly article?: string;
  readonly meaning?: string;
  /** On a custom board. */
  readonly result?: WordResult;
}

/** One word's place in the score panel. A hidden word has a `clue` once a hint has given one. */
export type Slot =
  | {
      readonly kind: "hidden";
      readonly length: number;
      readonly clue?: string;
      readonly article?: string;
    }
  | (Uncovered & { readonly kind: "solved"; readonly points: number })
  | (Uncovered & { readonly kind: "missed" });

/** What the chosen ring tells of its word. */
export interface Chosen {
  readonly ring: number;
  readonly article?: string;
  readonly clue?: string;
  /** The word itself, for the device to say. It is the only secret that a view ever holds. */
  readonly spoken?: string;
  /** The wrong answers that this ring has had, as they were typed. */
  readonly wrong: readonly string[];
}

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
  readonly custom?: Custom;
  /** Where guesses are aimed, one for each unsolved word. */
  readonly rings?: readonly Ring[];
  readonly chosen?: Chosen;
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
    mayGuess: hasGuess(state),
    clock: state.clock,
    latest: state.latest,
    ending,
    ...(state.custom && { custom: state.custom }),
    ...(state.custom?.aimed && {
      rings: ringsOf(state),
      chosen: over ? undefined : chosenOf(state),
    }),
  };
}

/** How many letters a board's words have between them. */
export function letterCount({ slots }: Pick<View, "slots">): number {
  return slots.reduce((count, slot) => count + lengthOf(slot), 0);
}

function chosenOf(state: State): Chosen | undefined {
  const word = chosenWord(state);
  if (!word) return undefined;
  const { article, written = word.text.toLowerCase() } = word;
  return {
    ring: state.words.indexOf(word),
    article,
    clue: word.text === state.hinted ? word.clue : ringClue(state, word),
    spoken: state.custom?.clues === "spoken" ? withArticle(article, written) : undefined,
    wrong: wrongAnswersTo(state, word),
  };
}

/** A revealed cell is water unless a word lies there, and a cell that nothing uncovers is hidden. */
function boardOf(state: State, over: boolean): Face[][] {
  const size = sizeFor(state.words);
  const faces = new Map<number, Face>(state.revealed.map((index) => [index, { kind: "water" }]));
  for (const word of state.words) {
    const solved = isSolved(state, word.text);
    for (const [offset, cell] of cellsOf(word).entries()) {
      const index = indexOf(cell, size);
      const letter = word.text.charAt(offset);
      if (solved) faces.set(index, { kind: "solved", letter });
      // Where words cross, the solved one shows.
      else if (faces.get(index)?.kind === "solved") continue;
      else if (state.revealed.includes(index)) faces.set(index, { kind: "letter", letter });
      else if (over) faces.set(index, { kind: "missed", letter });
    }
  }
  return rowsOf(size).map((row) =>
    row.map((cell) => faces.get(indexOf(cell, size)) ?? { kind: "hidden" }),
  );
}

function slotsOf(state: State, over: boolean): Slot[] {
  const solved = state.solved.flatMap(({ text, points }) =>
    state.words
      .filter((word) => word.text === text)
      .map((word): Slot => ({ kind: "solved", ...uncover(state, word, over), points })),
  );
  const isHinted = (word: HiddenWord): boolean => word.text === state.hinted;
  const unsolved = unsolvedWords(state)
    // In the order of their rings, articles would tell which ring has which length.
    .sort(byArticle)
    .sort((one, other) => Number(isHinted(other)) - Number(isHinted(one)))
    .map((word): Slot => {
      if (over) return { kind: "missed", ...uncover(state, word, over) };
      const clue = isHinted(word) ? word.clue : undefined;
      return { kind: "hidden", length: word.text.length, clue, article: word.article };
    });
  return [...solved, ...unsolved].sort((one, other) => lengthOf(one) - lengthOf(other));
}

/** The first `localeCompare` on a page is slow, and most boards have no articles to compare. */
function byArticle({ article: one = "" }: HiddenWord, { article: other = "" }: HiddenWord): number {
  return one === other ? 0 : one.localeCompare(other, "en");
}

function uncover(state: State, word: HiddenWord, over: boolean): Uncovered {
  const { text, row, col, direction, written, article, meaning, maskedMeaning = meaning } = word;
  return {
    word: { text, row, col, direction },
    written,
    meaning: over ? meaning : maskedMeaning,
    ...(state.custom && { article, result: resultOf(state, word) }),
  };
}

function lengthOf(slot: Slot): number {
  return slot.kind === "hidden" ? slot.length : slot.word.text.length;
}
