import type { View } from "../rules/game.ts";

type Said<Code, Data = unknown> = {
  readonly code: Code;
  readonly data: { readonly guess: number } & Data;
};

/** Sparky's reason for a guess. Rooms store these, so a code keeps its meaning and its data. */
export type SparkyRemark =
  | Said<"opening" | "hunch" | "stepping">
  /** `count` unguessed numbers, or places for a tricky one, fit the last `clues` verdicts. */
  | Said<"recalling", { readonly clues: number; readonly count: number }>
  /** `count` numbers fit every verdict. */
  | Said<"narrowing" | "careful" | "certain", { readonly count: number }>
  /** Whatever the verdict, at `most` this many will be left. */
  | Said<"splitting", { readonly count: number; readonly most: number }>
  | Said<"toss-up", { readonly other: number }>
  | Said<"tracking", { readonly percent: number }>;

export interface Plan {
  /** The guesses that it likes equally. */
  readonly choices: readonly number[];
  explain(guess: number): SparkyRemark;
}

/** `range` is every number that a still mystery number can be. Proofs use a small one. */
export type Planner = (view: View, range: readonly number[]) => Plan;
