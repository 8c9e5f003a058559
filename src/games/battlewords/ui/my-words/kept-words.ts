import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { LANGUAGES } from "#web/text/language.ts";
import { spell } from "../../rules/spelling.ts";

const keptWord = z.object({
  /** As written, accents and all. */
  word: z.string(),
  meaning: z.optional(z.string()),
  language: z.enum(LANGUAGES),
  /** A word that is done with stays stored, so that the game that missed it cannot bring it back. */
  standing: z.enum(["missed", "learnt", "removed"]),
  /** The tables that have had their say on this word. Each has only one. */
  tables: z.array(z.string()),
  changedAt: z.number(),
});

export type KeptWord = z.infer<typeof keptWord>;

/** By the word, as the board spells it. */
export const keptWords = defineSettingGroup("battlewords:my-word", keptWord);

export function keep(word: Omit<KeptWord, "changedAt">): void {
  keptWords.set(spell(word.word), { ...word, changedAt: Date.now() });
}

/** One word as two devices know it: the later news stands. */
export function uniteWord(ours: KeptWord, theirs: KeptWord): KeptWord {
  const later = theirs.changedAt > ours.changedAt ? theirs : ours;
  return { ...later, tables: [...new Set([...ours.tables, ...theirs.tables])] };
}
