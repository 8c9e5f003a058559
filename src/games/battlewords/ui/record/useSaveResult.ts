import { useEffect } from "react";
import * as z from "zod/mini";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { defineSettingGroup } from "#web/saved/setting.ts";
import type { View } from "../../rules/view.ts";
import { listLanguage } from "../known-words.ts";
import { resultOf, results } from "./results.ts";

/**
 * The seeds of games that were begun and have not ended, by table. A finished game's seed is in its
 * result instead.
 */
export const startedSeeds = defineSettingGroup(
  "battlewords:started-seed",
  z.object({ table: z.string(), seed: z.string(), list: z.string() }),
);

/** Saves a finished solo game to the record, unless this or another tab has already done so. */
export function useSaveResult(table: TableSnapshot<View> | undefined): void {
  useEffect(() => {
    if (!table || results.find(table.id)) return;
    const result = resultOf(table, Date.now());
    if (!result) return noteSeed(table);
    results.set(table.id, isReplay(table) ? { ...result, practice: true } : result);
    startedSeeds.set(table.id, undefined);
  }, [table]);
}

function noteSeed({ id, view }: TableSnapshot<View>): void {
  const { seed, list } = view.variant;
  if (seed && view.latest && !startedSeeds.find(id))
    startedSeeds.set(id, { table: id, seed: seed.text, list });
}

/**
 * Whether this browser has seen some of the board before, in a game that was finished or left. One
 * seed draws many of the same words from each list of a language, so those lists count as one.
 */
export function isReplay({ id, view }: TableSnapshot<View>): boolean {
  const { seed } = view.variant;
  if (!seed?.chosen) return false;
  const language = listLanguage(view.variant);
  return [...results.get(), ...startedSeeds.get()].some(
    (other) => other.table !== id && other.seed === seed.text && listLanguage(other) === language,
  );
}
