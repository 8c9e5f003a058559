import { hashText, Random } from "#engine/random.ts";

const STEPS = 2 ** 16;

/** Chance that falls the same way in every build. */
export function chanceFor(name: string): Random {
  return new Random({ seed: hashText(name) });
}

/** Any number from `-most` to `most`. */
export function stray(chance: Random, most: number): number {
  return most * ((2 * chance.below(STEPS)) / STEPS - 1);
}
