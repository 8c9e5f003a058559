import { useEffect, useMemo, useState } from "react";
import type { Answers } from "../../words/own/parsed-list.ts";
import { isLong } from "./saved-lists.ts";
import { type Survey, survey } from "./survey.ts";

const NOTHING = survey("", {});

/** Reads a short list at once, and a long one in a worker, giving the last reading meanwhile. */
export function useSurvey(text: string, answers: Answers): Survey & { pending: boolean } {
  const long = isLong(text);
  const atOnce = useMemo(() => (long ? undefined : survey(text, answers)), [long, text, answers]);
  const [latest, setLatest] = useState<{ text: string; answers: Answers; found: Survey }>();

  useEffect(() => {
    if (!long) return undefined;
    const worker = new Worker(new URL("./survey-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => setLatest({ text, answers, found: data });
    // Offline, its script may never have been downloaded.
    worker.onerror = () => setLatest({ text, answers, found: survey(text, answers) });
    worker.postMessage([text, answers]);
    return () => worker.terminate();
  }, [long, text, answers]);

  const pending = long && (latest?.text !== text || latest.answers !== answers);
  return { ...(atOnce ?? latest?.found ?? NOTHING), pending };
}
