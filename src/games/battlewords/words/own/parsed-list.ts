import type { ListEntry } from "../lists.ts";

/** Why an item of a list is not one of its words. */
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

/** Text in a word's position, which has not yet been checked as a word. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly meaning?: string;
  /** Whether it had a number or a bullet before it. */
  readonly hasListMarker: boolean;
}

export type Item = Candidate | LeftOut;

/** The questions that the list's author is asked when its layout is ambiguous. */
export const QUESTIONS = [
  "firstIsTitle",
  "secondIsMeaning",
  "linesAreLabelled",
  "groupsHaveHeadings",
] as const;
type Question = (typeof QUESTIONS)[number];
export type Answers = Readonly<Partial<Record<Question, boolean>>>;

/** A part of the list that can be read in two ways, and the way that was chosen. */
export interface Doubt {
  readonly question: Question;
  readonly text: string;
  readonly answer: boolean;
}

/** A list split into items, in order. Every line that has any content is in an item. */
export interface SplitList {
  readonly items: readonly Item[];
  readonly doubts: readonly Doubt[];
}

export interface ParsedList {
  readonly title?: string;
  readonly entries: readonly ListEntry[];
  readonly leftOut: readonly LeftOut[];
  readonly doubts: readonly Doubt[];
}

export function isCandidate(item: Item): item is Candidate {
  return !("reason" in item);
}
