import { useEffect } from "react";
import type { Millis } from "#engine/game.ts";
import { keepFetched, keepRelease } from "./keep.ts";

const LONG_PAUSE: Millis = 10_000;

/** Offline, or out of room. The next visit tries again. */
const giveUp = (): void => {};

/** Keeps what the player uses, so that it opens without a network. Plain HTTP cannot. */
export function useOffline(game: string | undefined, only?: string): void {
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

  // The rest waits for a long pause, so that it never competes with the first move. In a game that
  // plays offline a tap or a key will do, since the network may be gone before the pause is over.
  useEffect(() => {
    if (!able) return undefined;
    let wanted = true;
    const keepTheRest = (): void => {
      if (!wanted) return;
      wanted = false;
      keepRelease(game, matchMedia("(display-mode: standalone)").matches, only).catch(() => {
        addEventListener("online", tryAgain, { once: true, signal });
      });
    };
    const tryAgain = (): void => {
      wanted = true;
      keepTheRest();
    };
    const leaving = new AbortController();
    const { signal } = leaving;
    const pause = setTimeout(keepTheRest, LONG_PAUSE);
    if (game)
      for (const type of ["click", "keyup"]) addEventListener(type, keepTheRest, { signal });
    return () => {
      clearTimeout(pause);
      leaving.abort();
    };
  }, [able, game, only]);
}
