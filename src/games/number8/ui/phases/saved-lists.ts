import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { phaseList } from "../../rules/options.ts";
import type { Phase } from "../../rules/phases.ts";
import { LIST_NAMES, type ListName, type NamedList, PRESETS, presetOf } from "./lists.ts";

export const savedLists = defineSetting(
  "number8:phases",
  z.object({
    chosen: z.enum(LIST_NAMES),
    own: z.optional(phaseList),
    shared: z.optional(phaseList),
  }),
  { chosen: "standard" },
);

/** The lists that this device has to choose from. */
export function listsOnOffer(): NamedList[] {
  const { own, shared } = savedLists.get();
  const lists = { ...PRESETS, own, shared };
  return LIST_NAMES.flatMap((name) => {
    const phases = lists[name];
    return phases ? [{ name, phases }] : [];
  });
}

/** The list for the next game. */
export function chosenList(): NamedList {
  const { chosen } = savedLists.get();
  const list = listsOnOffer().find(({ name }) => name === chosen);
  return list ?? { name: "standard", phases: PRESETS.standard };
}

export function useLists(): { readonly lists: NamedList[]; readonly chosen: NamedList } {
  useSyncExternalStore(savedLists.subscribe, savedLists.get);
  return { lists: listsOnOffer(), chosen: chosenList() };
}

export function chooseList(chosen: ListName): void {
  savedLists.set({ ...savedLists.get(), chosen });
}

export function chooseOwn(own: readonly Phase[]): void {
  savedLists.set({ ...savedLists.get(), chosen: "own", own });
}

export function chooseShared(shared: readonly Phase[]): void {
  const preset = presetOf(shared);
  if (preset) chooseList(preset);
  else savedLists.set({ ...savedLists.get(), chosen: "shared", shared });
}
