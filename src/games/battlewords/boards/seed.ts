import { freshSeed, Random } from "#engine/random.ts";
import type { Variant } from "../rules/variant.ts";

export type BoardSeed = NonNullable<Variant["seed"]>;

/** Rises when a seed would give another board. The old way then stays, for the old links. */
export const SEED_VERSION = 1;

export const LONGEST_SEED = 200;

/** Nothing that can be misread as something else, and no vowels to spell with. */
const LETTERS = [..."bcdfghjkmnpqrstvwxz23456789"];
const FRESH_LENGTH = 8;

/** The same seed however it was typed: case, spacing and a phone's curly quotes do not matter. */
export function chosenSeed(typed: string): BoardSeed {
  const text = typed
    .normalize("NFKC")
    // By way of capitals, so that "Straße" and "STRASSE" agree.
    .toUpperCase()
    .toLowerCase()
    .normalize("NFC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
  return { text, version: SEED_VERSION, chosen: true };
}

/** For a board that nobody asked for by name, so that it can be shared afterwards. */
export function chanceSeed(): BoardSeed {
  const random = new Random({ seed: freshSeed() });
  const text = Array.from({ length: FRESH_LENGTH }, () => random.pick(LETTERS)).join("");
  return { text, version: SEED_VERSION, chosen: false };
}
