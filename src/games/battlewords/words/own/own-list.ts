import * as z from "zod/mini";
import { isPlayable, spell } from "../../rules/spelling.ts";
import type { Entry } from "../entry.ts";
import { lackingIn, stocksOf } from "./fill-up.ts";

export const LONGEST_TITLE = 60;

export const entry = z.object({
  word: z.string().check(z.refine((word) => isPlayable(spell(word)))),
  meaning: z.optional(z.string()),
});

/** A list that is ready to play, as it is handed to a board or to another device. */
export const ownList = z.object({
  title: z.string().check(z.maxLength(LONGEST_TITLE)),
  entries: z.array(entry).check(z.refine(fillsABoard)),
});

export type OwnList = z.infer<typeof ownList>;

function fillsABoard(entries: readonly Entry[]): boolean {
  const different = new Set(entries.map(({ word }) => spell(word))).size === entries.length;
  return different && lackingIn(stocksOf(entries)) === 0;
}
