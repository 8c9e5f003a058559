import * as z from "zod/mini";
import type { Random } from "#engine/random.ts";
import { CLUES } from "../../rules/options.ts";
import { canHide, lettersOf } from "../../rules/spelling.ts";
import { LANGUAGES } from "../../rules/variant.ts";
import { type ListEntry, writtenOut } from "../lists.ts";

export const LONGEST_TITLE = 60;

export const entry = z.object({
  word: z.string().check(z.refine((word) => canHide(lettersOf(word)))),
  article: z.optional(z.string()),
  meaning: z.optional(z.string()),
});

/** A list that is ready to play, as it is handed to a board or to another device. */
export const ownList = z.object({
  title: z.string().check(z.maxLength(LONGEST_TITLE)),
  entries: z.array(entry).check(z.minLength(1), z.refine(areDifferent)),
  /** Absent if it is unknown, or is none of these. */
  language: z.optional(z.enum(LANGUAGES)),
  /** Absent means meanings, where there are any. */
  clues: z.optional(z.enum(CLUES)),
});

export type OwnList = z.infer<typeof ownList>;

function areDifferent(entries: readonly ListEntry[]): boolean {
  return new Set(entries.map(writtenOut)).size === entries.length;
}

/** The list in play is stored, and read again for every board, so its size is limited. */
export const MOST_IN_PLAY = 5000;

/** An evenly spaced sample of a huge list, or all of any other. */
export function sampleOf(list: readonly ListEntry[], random: Random): ListEntry[] {
  const stride = Math.ceil(list.length / MOST_IN_PLAY);
  const offset = random.below(stride);
  return list.filter((_, index) => index % stride === offset);
}
