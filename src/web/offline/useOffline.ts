import { useEffect } from "react";
import { keepFetched, keepRelease } from "./keep.ts";

/** Offline, or out of room. The next visit tries again. */
const giveUp = (): void => {};

/** Keeps what the player uses, so that it opens without a network. Plain HTTP cannot. */
export function useOffline(game: string | undefined): void {
  const able = "serviceWorker" in navigator;

  useEffect(() => {
    if (!able) return undefined;
    const fetches = new PerformanceObserver((list) => {
      const entries = list.getEntries() as PerformanceResourceTiming[];
      const early = entries.filter(
        ({ name, workerStart }) => !workerStart && name.includes("/assets/"),
      );
      if (early.length > 0) keepFetched(early.map(({ name }) => name)).catch(giveUp);
    });
    fetches.observe({ type: "resource", buffered: true });
    return () => fetches.disconnect();
  }, [able]);

  // The rest waits for a tap or a key, so that it never competes with getting to the first move.
  useEffect(() => {
    if (!able) return undefined;
    const waiting = new AbortController();
    const keepTheRest = (): void => {
      waiting.abort();
      keepRelease(game, matchMedia("(display-mode: standalone)").matches).catch(giveUp);
    };
    for (const type of ["click", "keyup"]) {
      addEventListener(type, keepTheRest, { signal: waiting.signal });
    }
    return () => waiting.abort();
  }, [able, game]);
}
