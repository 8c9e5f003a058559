import type { Guess } from "../rules/guess.ts";

/** What one verdict says by itself about where the number stood. */
export type VerdictMeaning =
  | { readonly kind: "found" | "first" | "repeat" }
  | { readonly kind: "halfway"; readonly middle: number }
  | {
      readonly kind: "below" | "above";
      /** Halfway between the two guesses, which may be between two numbers. */
      readonly middle: number;
      /** The nearest whole number on the side that is left. */
      readonly limit: number;
    };

export function meaningOf(
  { number, verdict }: Guess,
  previous: number | undefined,
): VerdictMeaning {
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

/** Writes numbers briefly: 3, 4, 5 and 9 become "3–5" and "9". */
export function writeRuns(numbers: readonly number[]): string[] {
  const runs: { from: number; to: number }[] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.to === number - 1) last.to = number;
    else runs.push({ from: number, to: number });
  }
  return runs.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
}
