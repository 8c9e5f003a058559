import * as z from "zod/mini";
import { defineSettingGroup } from "#web/saved/setting.ts";
import { entry } from "../../words/own/own-list.ts";
import { QUESTIONS } from "../../words/own/parsed-list.ts";

/** A list is kept as its author wrote it, so that what was left out can still be put right. */
const savedList = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  answers: z.partialRecord(z.enum(QUESTIONS), z.boolean()),
  /** Built-in words that the author accepted, for whichever lengths fall short. */
  spare: z.array(entry),
  changedAt: z.number(),
});

export type SavedList = z.infer<typeof savedList>;

export const savedLists = defineSettingGroup("battlewords:own-list", savedList);

/** Laying out more than this in a text box would hold up the page. */
const LONG_TEXT = 30_000;

export function isLong(text: string): boolean {
  return text.length > LONG_TEXT;
}

export function blankList(id: string): SavedList {
  return { id, title: "", text: "", answers: {}, spare: [], changedAt: 0 };
}

/** A list exists from its first letter, and until its last is deleted. */
export function changeList(id: string, change: Partial<SavedList>): void {
  const before = savedLists.find(id) ?? blankList(id);
  const list = { ...before, ...change, changedAt: Date.now() };
  savedLists.set(id, list.title || list.text ? list : undefined);
}
