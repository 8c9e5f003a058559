import { useEffect } from "react";
import { keepFile, keepRelease } from "./keep.ts";

/** Offline, or out of room. The next visit tries again. */
const giveUp = (): void => {};

/** Keeps what the player uses, so that it opens without a network. Plain HTTP has no cache. */
export function useOffline(game: string | undefined): void {
  const able = "caches" in globalThis;

  useEffect(() => {
    if (!able) return undefined;
    // On a first visit, the page and what it has fetched are enough to open it again.
    keepFile("/").catch(giveUp);
    const seen = new Set<string>();
    const fetches = new PerformanceObserver((list) => {
      for (const { name } of list.getEntries()) {
        const { pathname } = new URL(name);
        if (pathname.startsWith("/assets/") && !seen.has(pathname))
          keepFile(pathname).catch(giveUp);
        seen.add(pathname);
      }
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
