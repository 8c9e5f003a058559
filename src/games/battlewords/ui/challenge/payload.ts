import { type ContestRequest, LONGEST_MEANING, type Target } from "../../contests/requests.ts";
import type { Options } from "../../rules/options.ts";
import { clip } from "../own-lists/clip.ts";

/** All that is sent to make a challenge, except the player's token and the random `key`. */
export type Payload = Omit<ContestRequest<"make-challenge">, "player" | "key">;

/** The server has its own lists' meanings, so only the player's own are sent. */
export function makePayload({ variant, words, notes = {} }: Options, target?: Target): Payload {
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
