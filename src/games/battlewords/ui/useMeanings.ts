import { useEffect, useMemo, useState } from "react";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { Slot, View } from "../rules/view.ts";
import type { LookUp } from "../words/glossary.ts";
import { LIST_NAMES, type ListName } from "../words/lists.ts";
import { loadMeanings } from "../words/load-list.ts";
import { knownWords } from "./known-words.ts";

type Table = TableSnapshot<View>;

/**
 * A solo board from a built-in list is dealt without its meanings, which are most of the download.
 * This fetches them once the board is up, and gives each uncovered word its own.
 */
export function useMeanings(table: Table | undefined): Table | undefined {
  const list = LIST_NAMES.find((name) => name === table?.view.variant.list);
  const uncovered = knownWords(table?.view.slots ?? []).length;
  const [loaded, setLoaded] = useState<{ list: ListName; lookUp: LookUp }>();
  const lookUp = loaded?.list === list ? loaded?.lookUp : undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: after a failure, each uncovered word tries again
  useEffect(() => {
    if (!list || lookUp) return undefined;
    let isCurrent = true;
    const load = (): void =>
      void loadMeanings(list).then(
        (found) => isCurrent && setLoaded({ list, lookUp: found }),
        () => {},
      );
    load();
    addEventListener("online", load);
    return () => {
      isCurrent = false;
      removeEventListener("online", load);
    };
  }, [list, lookUp, uncovered]);

  // Until a word is uncovered, the table stays the same object and nothing has to be redrawn.
  const needed = uncovered > 0 ? lookUp : undefined;
  return useMemo(() => {
    if (!table || !needed) return table;
    const slots = table.view.slots.map((slot) => withMeaning(slot, needed));
    return { ...table, view: { ...table.view, slots } };
  }, [table, needed]);
}

function withMeaning(slot: Slot, lookUp: LookUp): Slot {
  if (slot.kind === "hidden" || slot.meaning) return slot;
  return { ...slot, meaning: lookUp(slot.written ?? slot.word.text.toLowerCase()) };
}
