import * as z from "zod/mini";
import { isPlayable, WORD_LENGTHS } from "./spelling.ts";
import { variant } from "./variant.ts";

/** A word's spelling and meaning. These are kept as secret as the word itself. */
const note = z.object({
  /** With its accents, in lower case. */
  written: z.optional(z.string()),
  meaning: z.optional(z.string()),
  /** The meaning with the answer masked, for a hint. */
  clue: z.optional(z.string()),
});

const placedWord = z.object({
  text: z.string(),
  row: z.int(),
  col: z.int(),
  direction: z.enum(["across", "down"]),
});

export const options = z.object({
  variant,
  words: z.array(z.string()).check(z.refine(fillsABoard)),
  /** Keyed by the word as the board spells it. */
  notes: z.optional(z.record(z.string(), note)),
  /** Where the words lie, for a board that must be the same for everyone. */
  places: z.optional(z.array(placedWord)),
});

export type Note = z.infer<typeof note>;
export type Options = z.infer<typeof options>;

function fillsABoard(words: readonly string[]): boolean {
  const lengths = words.map((word) => word.length).sort();
  return (
    words.every(isPlayable) &&
    new Set(words).size === words.length &&
    lengths.join() === WORD_LENGTHS.join()
  );
}
