import type { Contest } from "../contests/contest.ts";
import { makeKey } from "./keys.ts";
import type { Books } from "./tables.ts";

/**
 * Waits for other transactions that are changing these contests' results, and keeps later ones
 * waiting until this one ends. Call it before any change: two that each changed several rows could
 * otherwise wait for each other. A week's dailies share its leaderboard, and so its lock.
 */
export async function lockResults(books: Books, ...contests: readonly Contest[]): Promise<void> {
  const leagues = contests.map((contest) =>
    makeKey(contest.kind === "daily" ? { kind: "week", date: contest.date } : contest),
  );
  for (const league of [...new Set(leagues)].sort()) {
    await books
      .insertInto("battlewords_locks")
      .values({ league })
      .onConflict((conflict) => conflict.column("league").doUpdateSet({ league }))
      .execute();
  }
}
