import { LONGEST_MEANING, type Request, type Target } from "../../contests/requests.ts";
import type { Options } from "../../rules/options.ts";
import type { View } from "../../rules/view.ts";
import { knownWords } from "../known-words.ts";
import { clip } from "../own-lists/clip.ts";

/** All that leaves the device when a challenge is made, but for its two random keys. */
export type Parcel = Omit<Request<"make-challenge">, "player" | "key">;

/** The server has its own lists' meanings, so only the player's own are sent. */
export function makeParcel({ variant, words, notes = {} }: Options, target?: Target): Parcel {
  const { list, title, mode, spacer, difficulty, crossword } = variant;
  const rules = { mode, spacer, difficulty, crossword };
  if (list !== "own") return { variant: { list, ...rules }, words, target };
  const clipped = Object.entries(notes).map(([word, { written, meaning }]) => [
    word,
    { written, meaning: meaning && clip(meaning, LONGEST_MEANING) },
  ]);
  return {
    variant: { list, title, ...rules },
    words,
    notes: Object.fromEntries(clipped),
    target,
  };
}

/** What a finished game was made from, as far as its view tells. */
export function optionsOf({ variant, slots }: View): Options {
  const known = knownWords(slots);
  return {
    variant,
    words: known.map(({ word }) => word.text),
    notes: Object.fromEntries(
      known.map(({ word, written, meaning }) => [word.text, { written, meaning }]),
    ),
  };
}
