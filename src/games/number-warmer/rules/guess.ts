import type { Seat } from "#engine/game.ts";

export const LOWEST = 1;
export const HIGHEST = 100;

/** Every number that the mystery number can be, in order. */
export const NUMBERS: readonly number[] = Array.from({ length: HIGHEST }, (_, i) => LOWEST + i);

export type Verdict = "FIRST GUESS" | "WARMER" | "COLDER" | "SAME" | "CORRECT";

export interface Guess {
  readonly seat: Seat;
  readonly number: number;
  readonly verdict: Verdict;
}

/** A guess is compared with the previous one, whoever made it. */
export function judge(guess: number, previous: number | undefined, mystery: number): Verdict {
  if (guess === mystery) return "CORRECT";
  if (previous === undefined) return "FIRST GUESS";
  const gain = Math.abs(previous - mystery) - Math.abs(guess - mystery);
  if (gain === 0) return "SAME";
  return gain > 0 ? "WARMER" : "COLDER";
}

export function isInRange(number: number): boolean {
  return Number.isInteger(number) && number >= LOWEST && number <= HIGHEST;
}

/** Where a tricky number can step to. */
export function neighbours(number: number): number[] {
  return [number - 1, number + 1].filter(isInRange);
}

/** A whole number as people type it: spaces, leading zeros and full-width digits are fine. */
export function parseWholeNumber(typed: string): number | undefined {
  const digits = typed.trim().replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}
