import { useDeferredValue, useMemo } from "react";
import type { Entry } from "../../words/entry.ts";
import { fillersFor, type Stock, stocksOf } from "../../words/own/fill-up.ts";
import type { OwnList } from "../../words/own/own-list.ts";
import { readList } from "../../words/own/read-list.ts";
import type { Reading } from "../../words/own/reading.ts";
import type { SavedList } from "./saved-lists.ts";
import { useListText } from "./text.ts";

const NOTHING: Reading = { entries: [], leftOut: [], doubts: [] };

interface ListReading extends Reading {
  readonly title: string;
  readonly stocks: readonly Stock[];
  readonly fillers: readonly Entry[];
  /** Absent while the list cannot fill a board. */
  readonly ready?: OwnList;
}

/** What a saved list comes to. It is read after each keystroke is drawn, not before. */
export function useReading(list: SavedList): ListReading {
  const t = useListText();
  const text = useDeferredValue(list.text, "");
  const answers = useDeferredValue(list.answers);
  const reading = useMemo(() => {
    const result = readList(text, answers);
    const found = result.ok ? result.value : NOTHING;
    return { ...found, stocks: stocksOf(found.entries) };
  }, [text, answers]);

  const title = list.title.trim() || (reading.title ?? t("untitled"));
  const fillers = reading.entries.length > 0 ? fillersFor(reading.stocks, list.spare) : [];
  const lacking = reading.stocks.reduce((sum, stock) => sum + stock.lacking, 0);
  const entries = [...reading.entries, ...fillers];
  const ready = lacking === fillers.length ? { title, entries } : undefined;
  return { ...reading, title, fillers, ready };
}
