import type { Guess } from "../rules/guess.ts";

/** What one verdict says by itself about where the number stood. */
export type Cut =
  | { readonly kind: "found" | "first" | "repeat" }
  | { readonly kind: "halfway"; readonly middle: number }
  | {
      readonly kind: "below" | "above";
      /** Halfway between the two guesses, which may be between two numbers. */
      readonly middle: number;
      /** The nearest whole number on the side that is left. */
      readonly limit: number;
    };

export function cutOf({ number, verdict }: Guess, previous: number | undefined): Cut {
  if (verdict === "CORRECT") return { kind: "found" };
  if (previous === undefined) return { kind: "first" };
  if (previous === number) return { kind: "repeat" };
  const middle = (number + previous) / 2;
  if (verdict === "SAME") return { kind: "halfway", middle };
  const nearer = verdict === "WARMER" ? number : previous;
  return nearer < middle
    ? { kind: "below", middle, limit: Math.ceil(middle) - 1 }
    : { kind: "above", middle, limit: Math.floor(middle) + 1 };
}
