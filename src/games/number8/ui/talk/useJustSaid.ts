import { useEffect, useState } from "react";

const BUBBLE_MILLIS = 4000;

export interface JustSaid<Words> {
  readonly words: Words;
  /** Different for each thing said. */
  readonly id: number;
  /** All that was said before it, since the caller was first drawn. */
  readonly earlier: readonly Words[];
}

/**
 * What somebody has just said, for a few seconds after `id` changes. Whatever had been said before
 * the caller was first drawn is never given, so a reload replays nothing.
 */
export function useJustSaid<Words>(
  id: number | undefined,
  words: Words | undefined,
): JustSaid<Words> | undefined {
  const [onArrival] = useState(id);
  const [latest, setLatest] = useState<JustSaid<Words>>();
  const [faded, setFaded] = useState<JustSaid<Words>>();
  if (id !== undefined && words !== undefined && id !== (latest?.id ?? onArrival)) {
    setLatest({ id, words, earlier: latest ? [...latest.earlier, latest.words] : [] });
  }
  useEffect(() => {
    if (!latest) return;
    const timer = setTimeout(setFaded, BUBBLE_MILLIS, latest);
    return () => clearTimeout(timer);
  }, [latest]);
  return latest === faded ? undefined : latest;
}
