import type { Guess } from "../../rules/guess.ts";

/** How far the first, second and any later verdict in a row move the thermometer. */
const STREAK = [0.45, 0.7, 0.88];

/** From -1 to 1. It comes from the verdicts alone, so it gives away nothing more than they do. */
export function warmthOf(guesses: readonly Guess[]): number {
  const verdicts = guesses.map(({ verdict }) => verdict).filter((verdict) => verdict !== "SAME");
  const latest = verdicts.at(-1);
  if (latest === "CORRECT") return 1;
  if (latest !== "WARMER" && latest !== "COLDER") return 0;
  const inARow = verdicts.length - 1 - verdicts.findLastIndex((verdict) => verdict !== latest);
  const strength = STREAK[Math.min(inARow, STREAK.length) - 1] as number;
  return latest === "WARMER" ? strength : -strength;
}
