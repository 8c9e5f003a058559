import type { Entry } from "../entry.ts";

/** Why a piece of a list is not one of its words. */
export type Reason =
  | "heading"
  | "column"
  | "no-word"
  | "phrase"
  | "garbled"
  | "not-letters"
  | "too-short"
  | "too-long"
  | "repeat";

export interface LeftOut {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: Reason;
}

/** What stands where a word should, before it is judged. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly meaning?: string;
  /** It had a number or a bullet. */
  readonly marked: boolean;
}

export type Piece = Candidate | LeftOut;

/** What a list can leave open, for its author to settle. */
export const QUESTIONS = [
  "firstIsTitle",
  "secondIsMeaning",
  "linesAreLabelled",
  "groupsHaveHeadings",
] as const;
type Question = (typeof QUESTIONS)[number];
export type Answers = Readonly<Partial<Record<Question, boolean>>>;

/** A place that reads two ways, and the way that it was read. */
export interface Doubt {
  readonly question: Question;
  readonly text: string;
  readonly answer: boolean;
}

/** A list cut into pieces, in order. Every line that says anything is in one. */
export interface Cutting {
  readonly pieces: readonly Piece[];
  readonly doubts: readonly Doubt[];
}

export interface Reading {
  readonly title?: string;
  readonly entries: readonly Entry[];
  readonly leftOut: readonly LeftOut[];
  readonly doubts: readonly Doubt[];
}

export function isCandidate(piece: Piece): piece is Candidate {
  return !("reason" in piece);
}
