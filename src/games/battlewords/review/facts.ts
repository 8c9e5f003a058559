// What a review finds. Words are as the board spells them, and chances run from 0 to 1.

import type { Cell, PlacedWord } from "../rules/board.ts";
import type { Ending } from "../rules/state.ts";

/** What the solver scores on a board, under the same rules and with no hints. */
export interface Par {
  readonly score: number;
  /** Shortest first. */
  readonly words: readonly { readonly word: PlacedWord; readonly points: number }[];
  readonly wrongGuesses: number;
}

export interface Review {
  readonly score: number;
  readonly ending: Ending;
  readonly par: Par;
  /** Whole points, which add up to `score - par.score`. */
  readonly skill: number;
  /** How much luckier the player was than the solver, on the words that the player found. */
  readonly luck: number;
  /** In the order of `par.words`. */
  readonly words: readonly WordReview[];
  /** One for each move, in order. */
  readonly steps: readonly Step[];
}

export interface WordReview {
  readonly word: PlacedWord;
  readonly outcome: "guessed" | "spelled-out" | "missed";
  readonly points: number;
  readonly par: number;
}

export type Step = WaterStep | LetterStep | GuessStep | ClueStep | { readonly kind: "gave-up" };

/** Water is free, so it is never a mistake. */
export interface WaterStep {
  readonly kind: "water";
  readonly cell: Cell;
}

export interface LetterStep {
  readonly kind: "letter";
  readonly cell: Cell;
  readonly letter: string;
  /** The hidden word that the letter is in. */
  readonly word: string;
  /** That word as it showed afterwards, with a full stop for each hidden letter: "C..T". */
  readonly pattern: string;
  /** How many of the list's words fitted there, as far as the player could tell. */
  readonly fitted: { readonly before: number; readonly after: number };
  /** Up to five of those that fitted afterwards, likeliest first. */
  readonly examples: readonly string[];
  /** A hint chose the cell, so the move is not judged. */
  readonly isHint: boolean;
  readonly needless?: Needless;
  /** In points: above zero if the letter ruled out more words than a letter there usually does. */
  readonly luck: number;
  /** The words that this letter completed. */
  readonly solved: readonly string[];
}

/**
 * Why a letter was not worth its point. With `certain` and `nearly-certain`, the player had a guess
 * and could have named the word. With `told-nothing`, every word that fitted had that letter there.
 */
export type Needless = "certain" | "nearly-certain" | "told-nothing";

export interface GuessStep {
  readonly kind: "guess";
  readonly text: string;
  readonly isRight: boolean;
  readonly points: number;
  readonly chance: number;
  readonly verdict: GuessVerdict;
  /** The hidden word that the guess was, or whose showing letters it fitted. */
  readonly word?: string;
  /** How many of the list's words fitted that word, before the guess. */
  readonly fitted?: number;
  /** The likeliest guess on the board, if this one was poor and that one was much better. */
  readonly likelier?: { readonly text: string; readonly chance: number };
  /** In points: above zero for a right guess that was not certain, and below for a wrong one. */
  readonly luck: number;
  /** The words that it solved: itself if right, and in a crossword any that it completed. */
  readonly solved: readonly string[];
}

/**
 * - `certain`, `likely` (at least one in two), `fair` and `long-shot` (under one in ten) go by chance.
 * - `no-fit`: it could not be any hidden word, given what was showing.
 * - `not-on-list`: it fitted, but the list does not have it, which a player cannot know.
 * - `clued`: a hint had given this word's meaning, so its chance says nothing of the player.
 */
export type GuessVerdict =
  "certain" | "likely" | "fair" | "long-shot" | "no-fit" | "not-on-list" | "clued";

/** A hint gave this word's meaning. */
interface ClueStep {
  readonly kind: "clue";
  readonly word: string;
}
