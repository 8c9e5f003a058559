import { useEffect } from "react";
import type { Millis } from "#engine/game.ts";
import { isPlayerCurrent, player, refreshPlayer } from "./player.ts";

/** A hidden tab asks too, since its title is how it says that a turn has come. */
const EVERY: Record<DocumentVisibilityState, Millis> = { visible: 15_000, hidden: 60_000 };

/** Coming back to a page fires several events at once, and one request answers them all. */
const SHORTEST_GAP: Millis = 1000;

let early: Promise<unknown> | undefined;

/** Asks before the first screen is drawn, which then takes this answer as its first. */
export function refreshPlayerEarly(): void {
  early = refreshPlayer();
}

/** For a page that needs the server anyway, and offers a name that only the server may know. */
export function useRefreshedPlayer(): void {
  useEffect(() => void refreshPlayer(), []);
}

/** Refreshes the player now, whenever the page is come back to, and regularly if there is one. */
export function useFreshPlayer(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: ReturnType<typeof setTimeout> | undefined;
    /** Undefined while a request is on its way. */
    let answeredAt: Millis | undefined;

    async function follow(request: Promise<unknown>): Promise<void> {
      answeredAt = undefined;
      await request;
      answeredAt = performance.now();
      if (player.get() || !isPlayerCurrent.get()) refreshIn(EVERY[document.visibilityState]);
    }

    function refreshIn(delay: Millis): void {
      clearTimeout(timer);
      if (!signal.aborted) timer = setTimeout(() => void follow(refreshPlayer()), delay);
    }

    function refreshSoon(): void {
      if (document.hidden || answeredAt === undefined) return;
      refreshIn(answeredAt + SHORTEST_GAP - performance.now());
    }

    void follow(early ?? refreshPlayer());
    early = undefined;
    document.addEventListener("visibilitychange", refreshSoon, { signal });
    for (const type of ["focus", "online", "pageshow"])
      addEventListener(type, refreshSoon, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
}
