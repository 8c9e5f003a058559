import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { makeObservable, useObservable } from "#web/observable.ts";
import type { League } from "../../contests/contest.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { ask } from "../contest/ask.ts";

const PAGE_SIZE = 10;

/** A class watches its results arrive. The whole world need not ask as often. */
const REFRESH: Record<League["kind"], Millis> = { challenge: 4000, daily: 15_000, week: 15_000 };

const changes = makeObservable(0);

/** Has every leaderboard on the page read again at once, after the player has changed a row. */
export function refreshLeaderboards(): void {
  changes.set(changes.get() + 1);
}

/** The `next` of each page before this one. */
type Trail = readonly string[];

export interface Reading {
  /** The page last read, which stays while another is on its way. */
  readonly board?: Leaderboard;
  readonly page: number;
  readonly hasFailed: boolean;
  readonly previous?: () => void;
  readonly next?: () => void;
}

/** One page of a leaderboard, kept fresh while the tab is in view. A new league needs a new `key`. */
export function useLeaderboard(first: League): Reading {
  const [league] = useState(first);
  const [wanted, setWanted] = useState<Trail>([]);
  const [read, setRead] = useState<{ board: Leaderboard; trail: Trail }>();
  const [hasFailed, setHasFailed] = useState(false);
  const change = useObservable(changes);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change is a reason to read again
  useEffect(() => {
    const watch = new AbortController();
    let isAsking = false;

    async function refresh(): Promise<void> {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const answer = await ask("leaderboard", { league, after: wanted.at(-1), size: PAGE_SIZE });
      isAsking = false;
      if (watch.signal.aborted) return;
      setHasFailed(!answer.ok);
      if (!answer.ok) return;
      // Removals can empty the last page.
      if (answer.value.rows.length === 0 && wanted.length > 0) setWanted(wanted.slice(0, -1));
      else setRead({ board: answer.value, trail: wanted });
    }

    void refresh();
    const timer = setInterval(refresh, REFRESH[league.kind]);
    document.addEventListener("visibilitychange", refresh, { signal: watch.signal });
    addEventListener("online", refresh, { signal: watch.signal });
    return () => {
      watch.abort();
      clearInterval(timer);
    };
  }, [league, wanted, change]);

  const { board, trail = [] } = read ?? {};
  const after = board?.next;
  return {
    board,
    page: trail.length + 1,
    hasFailed,
    previous: trail.length > 0 ? () => setWanted(trail.slice(0, -1)) : undefined,
    next: after ? () => setWanted([...trail, after]) : undefined,
  };
}
