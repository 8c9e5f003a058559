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

/** If not, the page asks again when it is come back to, or when the network returns. */
function isWorthAsking(): boolean {
  const isAnswered = isPlayerCurrent.get();
  if (!isAnswered && !navigator.onLine) return false;
  const known = player.get();
  if (!document.hidden) return known !== undefined || !isAnswered;
  // A member of a group can be dealt into a game at any time.
  return known !== undefined && (known.tables.length > 0 || known.groups.length > 0);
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
      if (isWorthAsking()) refreshIn(EVERY[document.visibilityState]);
    }

    function refreshIn(delay: Millis): void {
      clearTimeout(timer);
      if (!signal.aborted) timer = setTimeout(() => void follow(refreshPlayer()), delay);
    }

    function refreshSoon({ type }: Event): void {
      if (answeredAt === undefined || (document.hidden && type !== "online")) return;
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
