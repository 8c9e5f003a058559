import { freshSeed, Random } from "#engine/random.ts";
import type { Variant } from "../rules/variant.ts";

export type BoardSeed = NonNullable<Variant["seed"]>;

/** Raise this when a seed would give a different board, and keep the old code for old links. */
export const SEED_VERSION = 1;

export const LONGEST_SEED = 200;

/** No characters that look alike, and no vowels, so that a seed cannot spell a word. */
const LETTERS = [..."bcdfghjkmnpqrstvwxz23456789"];
const FRESH_LENGTH = 8;

/** Normalises a typed seed, so that case, spacing and a phone's curly quotes do not matter. */
export function chosenSeed(typed: string): BoardSeed {
  const text = typed
    .normalize("NFKC")
    // Upper case comes first, so that "Straße" and "STRASSE" give the same seed.
    .toUpperCase()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
  return { text, version: SEED_VERSION, chosen: true };
}

/** A random seed, so that a board that was not chosen by seed can also be shared afterwards. */
export function chanceSeed(): BoardSeed {
  const random = new Random({ seed: freshSeed() });
  const text = Array.from({ length: FRESH_LENGTH }, () => random.pick(LETTERS)).join("");
  return { text, version: SEED_VERSION, chosen: false };
}
