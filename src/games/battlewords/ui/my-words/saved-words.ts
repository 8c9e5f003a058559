import { useEffect, useEffectEvent } from "react";
import * as z from "zod/mini";
import { LANGUAGES, type Language } from "#engine/language.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { useLanguage } from "#web/text/language.ts";
import { markOfSolve } from "../../rules/marks.ts";
import { lettersOf } from "../../rules/spelling.ts";
import type { View } from "../../rules/view.ts";
import { type KnownWord, knownWords, wordLanguage } from "../known-words.ts";

/** Older reviews make little difference to when a word is due. */
export const MOST_REVIEWS = 30;

/** How a word went in one game. One from before reviews were kept names no table. */
const review = z.object({
  table: z.optional(z.string()),
  mark: z.enum(["known", "nearly", "missed"]),
  at: z.number(),
});

const savedWord = z.object({
  /** As written, accents and all. */
  word: z.string(),
  article: z.optional(z.string()),
  meaning: z.optional(z.string()),
  language: z.enum(LANGUAGES),
  /** A removed word stays stored, so that reopening an old game cannot add it again. */
  standing: z.enum(["missed", "learnt", "removed"]),
  /** The tables that have already changed this word. Each may do so only once. */
  tables: z.array(z.string()),
  /**
   * Oldest first. When the word is due is worked out from these and is not stored, so that two
   * devices' practice can be merged, and so that a game is played without the scheduler.
   */
  reviews: z.array(review),
  changedAt: z.number(),
});

type Review = z.infer<typeof review>;
export type SavedWord = z.infer<typeof savedWord>;

/** By the word, as the board spells it. */
export const savedWords = defineSettingGroup("battlewords:my-word", savedWord, {
  version: 2,
  upgrades: {
    1: (word: { standing: string; changedAt: number }) => ({
      ...word,
      reviews: [{ mark: word.standing === "learnt" ? "known" : "missed", at: word.changedAt }],
    }),
  },
});

export function saveWord(word: Omit<SavedWord, "changedAt">): void {
  savedWords.set(lettersOf(word.word), { ...word, changedAt: Date.now() });
}

/** Merges two devices' records of one word. The later change wins, and the reviews of both count. */
export function uniteWord(ours: SavedWord, theirs: SavedWord): SavedWord {
  const later = theirs.changedAt > ours.changedAt ? theirs : ours;
  return {
    ...later,
    tables: [...new Set([...ours.tables, ...theirs.tables])],
    reviews: latestOf([...ours.reviews, ...theirs.reviews]),
  };
}

/** A challenge can be opened on two devices, and is still one review. */
function latestOf(reviews: readonly Review[]): Review[] {
  const byTime = (one: Review, other: Review): number => one.at - other.at;
  const byGame = new Map(reviews.toSorted(byTime).map((each) => [each.table ?? each.at, each]));
  return [...byGame.values()].sort(byTime).slice(-MOST_REVIEWS);
}

/** Adds the words that a game misses to My words, and reviews those that are there already. */
export function useSaveMyWords(table: TableSnapshot<View> | undefined): void {
  const language = useLanguage();
  const save = useEffectEvent(() => table && saveWordsOf(table, language));
  const uncovered = knownWords(table?.view.slots ?? []);
  // A solo board's meanings can arrive after its ending.
  const explained = uncovered.filter(({ meaning }) => meaning);
  const progress = uncovered.length > 0 && `${table?.id} ${uncovered.length} ${explained.length}`;
  useEffect(() => {
    if (progress) save();
  }, [progress]);
}

function saveWordsOf({ id, view }: TableSnapshot<View>, pageLanguage: Language): void {
  if (!wasPlayed(view)) return;
  for (const slot of knownWords(view.slots)) {
    const before = savedWords.find(slot.word.text);
    const mark = markOf(slot);
    if (before?.tables.includes(id)) {
      const gainsMeaning =
        view.ending && !before.meaning && before.language === wordLanguage(view.variant);
      if (gainsMeaning && slot.meaning)
        savedWords.set(slot.word.text, { ...before, meaning: slot.meaning });
      continue;
    }
    if (!mark) continue;
    const history = {
      tables: [...(before?.tables ?? []), id],
      reviews: latestOf([...(before?.reviews ?? []), { table: id, mark, at: Date.now() }]),
    };
    if (mark !== "missed") {
      const isKept = before && before.standing !== "removed";
      if (isKept) saveWord({ ...before, ...history, standing: "learnt" });
    } else if (view.ending) {
      // Until the end, a meaning may have the board's other words masked.
      const { written: word = slot.word.text.toLowerCase(), article } = slot;
      const language = wordLanguage(view.variant) ?? before?.language ?? pageLanguage;
      const meaning = slot.meaning ?? (before?.language === language ? before.meaning : undefined);
      saveWord({ word, article, meaning, language, standing: "missed", ...history });
    }
  }
}

/** A board given up untouched says nothing of what the player knows. Reading a clue is a touch. */
export function wasPlayed({ board, clock, custom }: View): boolean {
  if (custom?.aimed && clock.kind === "stopped" && clock.took > 0) return true;
  return board.flat().some(({ kind }) => kind !== "hidden" && kind !== "missed");
}

/** A standard board gives no clues, so to uncover a word there letter by letter is no miss. */
function markOf(slot: KnownWord): Review["mark"] | undefined {
  if (slot.kind === "missed") return "missed";
  const mark = slot.result?.mark ?? markOfSolve({ text: slot.word.text, points: slot.points }, 0);
  return mark === "not-reached" || (mark === "missed" && !slot.result) ? undefined : mark;
}
