import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import type { League } from "../../contests/contest.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import { callContestApi } from "../contest/api.ts";

const PAGE_SIZE = 10;

/** A class watches its results arrive. The daily has many more readers, so they ask less often. */
const REFRESH: Record<League["kind"], Millis> = { challenge: 4000, daily: 15_000, week: 15_000 };

const changes = makeObservable(0);

/** Refreshes every leaderboard on the page at once, after the player has changed a row. */
export function refreshLeaderboards(): void {
  changes.set(changes.get() + 1);
}

/** The `next` cursor of each page before this one. */
type Cursors = readonly string[];

export interface PagedLeaderboard {
  /** The page last read, which stays while another is on its way. */
  readonly standings?: Leaderboard;
  readonly page: number;
  readonly hasFailed: boolean;
  readonly previous?: () => void;
  readonly next?: () => void;
}

/** One page of a leaderboard, kept fresh while the tab is in view. A new league needs a new `key`. */
export function useLeaderboard(first: League): PagedLeaderboard {
  const [league] = useState(first);
  const [wanted, setWanted] = useState<Cursors>([]);
  const [read, setRead] = useState<{ standings: Leaderboard; cursors: Cursors }>();
  const [hasFailed, setHasFailed] = useState(false);
  const change = useObservable(changes);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change is a reason to read again
  useEffect(() => {
    const polling = new AbortController();
    let isAsking = false;

    async function refresh(): Promise<void> {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const answer = await callContestApi("leaderboard", {
        league,
        after: wanted.at(-1),
        size: PAGE_SIZE,
      });
      isAsking = false;
      if (polling.signal.aborted) return;
      setHasFailed(!answer.ok);
      if (!answer.ok) return;
      // Removals can empty the last page.
      if (answer.value.rows.length === 0 && wanted.length > 0) setWanted(wanted.slice(0, -1));
      else setRead({ standings: answer.value, cursors: wanted });
    }

    void refresh();
    const timer = setInterval(refresh, REFRESH[league.kind]);
    document.addEventListener("visibilitychange", refresh, { signal: polling.signal });
    addEventListener("online", refresh, { signal: polling.signal });
    return () => {
      polling.abort();
      clearInterval(timer);
    };
  }, [league, wanted, change]);

  const { standings, cursors = [] } = read ?? {};
  const after = standings?.next;
  return {
    standings,
    page: cursors.length + 1,
    hasFailed,
    previous: cursors.length > 0 ? () => setWanted(cursors.slice(0, -1)) : undefined,
    next: after ? () => setWanted([...cursors, after]) : undefined,
  };
}
