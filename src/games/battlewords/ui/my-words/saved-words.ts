import { useEffect, useEffectEvent } from "react";
import * as z from "zod/mini";
import { LANGUAGES, type Language } from "#engine/language.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { useLanguage } from "#web/text/language.ts";
import { spell } from "../../rules/spelling.ts";
import type { Slot, View } from "../../rules/view.ts";
import { knownWords, listLanguage } from "../known-words.ts";

const savedWord = z.object({
  /** As written, accents and all. */
  word: z.string(),
  meaning: z.optional(z.string()),
  language: z.enum(LANGUAGES),
  /** A learnt or removed word stays stored, so that reopening an old game cannot add it again. */
  standing: z.enum(["missed", "learnt", "removed"]),
  /** The tables that have already changed this word. Each may do so only once. */
  tables: z.array(z.string()),
  changedAt: z.number(),
});

export type SavedWord = z.infer<typeof savedWord>;

/** By the word, as the board spells it. */
export const savedWords = defineSettingGroup("battlewords:my-word", savedWord);

export function saveWord(word: Omit<SavedWord, "changedAt">): void {
  savedWords.set(spell(word.word), { ...word, changedAt: Date.now() });
}

/** Merges two devices' records of one word. The later change wins. */
export function uniteWord(ours: SavedWord, theirs: SavedWord): SavedWord {
  const later = theirs.changedAt > ours.changedAt ? theirs : ours;
  return { ...later, tables: [...new Set([...ours.tables, ...theirs.tables])] };
}

/** Adds the words that a game leaves unsolved to My words, and ticks off those that it guesses. */
export function useSaveMyWords(table: TableSnapshot<View> | undefined): void {
  const language = useLanguage();
  const save = useEffectEvent(() => table && saveWordsOf(table, language));
  const uncovered = table && knownWords(table.view.slots).length;
  const progress = uncovered && `${table?.id} ${uncovered}`;
  useEffect(() => {
    if (progress) save();
  }, [progress]);
}

function saveWordsOf({ id, view }: TableSnapshot<View>, pageLanguage: Language): void {
  if (!wasPlayed(view)) return;
  const slots = knownWords(view.slots);
  const known = slots.flatMap(({ word }) => savedWords.find(word.text) ?? []);
  const practised = known.find(
    ({ standing, tables }) => standing === "missed" || tables.includes(id),
  );
  const language = languageOf(view, practised) ?? pageLanguage;

  for (const slot of slots) {
    const before = savedWords.find(slot.word.text);
    if (before?.tables.includes(id)) continue;
    const tables = [...(before?.tables ?? []), id];
    if (slot.kind === "missed") {
      const word = slot.written ?? slot.word.text.toLowerCase();
      const meaning = slot.meaning ?? (before?.language === language ? before.meaning : undefined);
      saveWord({ word, meaning, language, standing: "missed", tables });
    } else if (before?.standing === "missed" && wasGuessed(slot)) {
      saveWord({ ...before, standing: "learnt", tables });
    }
  }
}

/** A board given up untouched says nothing of what the player knows. */
export function wasPlayed({ board }: View): boolean {
  return board.flat().some(({ kind }) => kind !== "hidden" && kind !== "missed");
}

/** A word uncovered letter by letter scores only its length. It is neither missed nor got right. */
function wasGuessed({ word, points }: Extract<Slot, { kind: "solved" }>): boolean {
  return points > word.text.length;
}

/** Undefined for a player's own list, whose language is unknown. */
function languageOf({ variant }: View, practised: SavedWord | undefined): Language | undefined {
  return variant.list === "my-words" ? practised?.language : listLanguage(variant);
}
