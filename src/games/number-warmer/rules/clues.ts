import { type Guess, judge, NUMBERS, neighbours } from "./guess.ts";

/** The room's switch that shows both players, during play, which numbers are still possible. */
export const NUMBER_LINE = "number-line";

/** The numbers that fit every verdict so far, for a mystery number that stays still. */
export function stillPossible(guesses: readonly Guess[], range = NUMBERS): number[] {
  return range.filter((mystery) =>
    guesses.every(
      ({ number, verdict }, i) => judge(number, guesses[i - 1]?.number, mystery) === verdict,
    ),
  );
}

/** For each place where a tricky number may stand at the next guess, the chance that it does. */
export function trickyChances(
  guesses: readonly Guess[],
  beforeEachGuess?: (chances: ReadonlyMap<number, number>) => void,
): Map<number, number> {
  let weights = new Map(NUMBERS.map((number) => [number, 1 / NUMBERS.length]));
  for (const [i, { number, verdict }] of guesses.entries()) {
    beforeEachGuess?.(weights);
    const stepped = new Map<number, number>();
    for (const [mystery, weight] of weights) {
      if (judge(number, guesses[i - 1]?.number, mystery) !== verdict) continue;
      const steps = neighbours(mystery);
      for (const next of steps) stepped.set(next, (stepped.get(next) ?? 0) + weight / steps.length);
    }
    // Scaled at every guess, or a long run of unlikely verdicts could round every weight to zero.
    weights = asShares(stepped);
  }
  return weights;
}

function asShares(weights: ReadonlyMap<number, number>): Map<number, number> {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return new Map([...weights].map(([number, weight]) => [number, weight / total]));
}

/** The sizes of the groups that a wrong guess's verdicts would divide the possible numbers into. */
export function groupsLeft(
  possible: readonly number[],
  guess: number,
  previous: number | undefined,
): number[] {
  const sizes = new Map<string, number>();
  for (const mystery of possible) {
    const verdict = judge(guess, previous, mystery);
    if (verdict !== "CORRECT") sizes.set(verdict, (sizes.get(verdict) ?? 0) + 1);
  }
  return [...sizes.values()];
}

/**
 * For how many of the possible numbers a guess wins, if both players are perfect from then on. The
 * player to move wins for ⌈n/2⌉ of n numbers, so the guesser wins for ⌊size/2⌋ of each group that
 * is left to the other player. This is exact in every position, because the nearest possible number
 * on one side of the previous guess always achieves it. docs/figures.md has the proof.
 */
export function casesWon(
  possible: readonly number[],
  guess: number,
  previous: number | undefined,
): number {
  return groupsLeft(possible, guess, previous).reduce(
    (won, size) => won + Math.floor(size / 2),
    possible.includes(guess) ? 1 : 0,
  );
}
