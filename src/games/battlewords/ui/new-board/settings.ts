import * as z from "zod/mini";
import { tidyName } from "#engine/name.ts";
import { defineSetting } from "#web/saved/setting.ts";
import { useObservable } from "#web/state/observable.ts";
import { chosenLanguage } from "#web/text/language.ts";
import { PLAIN_RULES, type RulesChoice, rulesChoice } from "../../boards/rules-choice.ts";
import type { View } from "../../rules/view.ts";
import { FIRST_LIST } from "../../words/first-list.ts";
import { entry, ownList } from "../../words/own/own-list.ts";
import { savedLists } from "../own-lists/saved-lists.ts";

/** What the next board is made with. The current game keeps the variant that it began with. */
export const chosenRules = defineSetting("battlewords:variant", z.optional(rulesChoice), undefined);

/** The own list that was played last. A pupil who came by a link has no other copy of it. */
export const listInPlay = defineSetting(
  "battlewords:list-in-play",
  z.optional(
    z.object({
      title: z.string(),
      entries: z.readonly(z.array(z.extend(entry, { word: z.string() }))),
      language: ownList.shape.language,
      clues: ownList.shape.clues,
      /** Which saved list these were read from, and as of which edit. Absent for a link's list. */
      saved: z.optional(z.object({ id: z.string(), changedAt: z.number() })),
      /** A built-in list has been chosen since. Until then, new boards are drawn from this one. */
      passedOver: z.optional(z.boolean()),
    }),
  ),
  undefined,
  // Version 2 added articles, the language and the clues.
  { version: 2, upgrades: { 1: (list: unknown) => list } },
);

export type ListInPlay = NonNullable<ReturnType<typeof listInPlay.get>>;

/** The words that each of the latest own lists has dealt in its current round, latest list first. */
export const rounds = defineSetting(
  "battlewords:list-rounds",
  z.array(z.object({ list: z.string(), dealt: z.array(z.string()) })),
  [],
);

/** The list in play under its present name, unless it was a saved list that has since been deleted. */
export function currentListInPlay(): ListInPlay | undefined {
  const own = listInPlay.get();
  if (!own?.saved) return own;
  const list = savedLists.find(own.saved.id);
  return list && { ...own, title: tidyName(list.title) || own.title };
}

/** Whether this is an untouched board of a saved list that has since been edited or deleted. */
export function isFromOutdatedList({ variant, clock }: View): boolean {
  if (variant.list !== "own" || clock.kind !== "waiting") return false;
  const own = listInPlay.get();
  if (!own) return true;
  return (
    own.saved !== undefined && savedLists.find(own.saved.id)?.changedAt !== own.saved.changedAt
  );
}

export function useListInPlay(): ListInPlay | undefined {
  useObservable(listInPlay);
  useObservable(savedLists);
  return currentListInPlay();
}

/** Until the player chooses, the plain game in their own language. */
export function nextRules(): RulesChoice {
  return chosenRules.get() ?? { ...PLAIN_RULES, list: FIRST_LIST[chosenLanguage.get()] };
}

export function useNextRules(): RulesChoice {
  useObservable(chosenRules);
  useObservable(chosenLanguage);
  return nextRules();
}
