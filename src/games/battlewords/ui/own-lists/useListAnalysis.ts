import { useDeferredValue, useEffect, useMemo, useState } from "react";
import { tidyName } from "#engine/name.ts";
import { useText } from "../../text/text.ts";
import type { ListEntry } from "../../words/lists.ts";
import { countLacking, fillersFor, type OwnList } from "../../words/own/own-list.ts";
import type { Answers } from "../../words/own/parsed-list.ts";
import { analyseText, type TextAnalysis } from "./analysis.ts";
import { isLong, type SavedList } from "./saved-lists.ts";

export interface ListAnalysis extends TextAnalysis {
  readonly title: string;
  readonly fillers: readonly ListEntry[];
  /** A long list is still being read. */
  readonly pending: boolean;
  /** Absent while the list cannot fill a board. */
  readonly ready?: OwnList;
}

/** The words that a saved list gives. Reading is deferred, so that typing never waits for it. */
export function useListAnalysis(list: SavedList): ListAnalysis {
  const t = useText();
  const found = useTextAnalysis(useDeferredValue(list.text), list.answers);
  const title = tidyName(list.title) || (found.title ?? t("ownLists.untitled"));
  const fillers = found.entries.length > 0 ? fillersFor(found.byLength, list.spare) : [];
  const isReady = !found.pending && countLacking(found.byLength) === fillers.length;
  const ready = isReady ? { title, entries: found.entries.concat(fillers) } : undefined;
  return { ...found, title, fillers, ready };
}

const NOTHING = analyseText("", {});

/** Reads a short list at once, and a long one in a worker, giving the previous result meanwhile. */
function useTextAnalysis(text: string, answers: Answers): TextAnalysis & { pending: boolean } {
  const long = isLong(text);
  const atOnce = useMemo(
    () => (long ? undefined : analyseText(text, answers)),
    [long, text, answers],
  );
  const [latest, setLatest] = useState<{ text: string; answers: Answers; found: TextAnalysis }>();

  useEffect(() => {
    if (!long) return undefined;
    const worker = new Worker(new URL("./analysis-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => setLatest({ text, answers, found: data });
    // Offline, its script may never have been downloaded.
    worker.onerror = () => setLatest({ text, answers, found: analyseText(text, answers) });
    worker.postMessage([text, answers]);
    return () => worker.terminate();
  }, [long, text, answers]);

  const pending = long && (latest?.text !== text || latest.answers !== answers);
  return { ...(atOnce ?? latest?.found ?? NOTHING), pending };
}
