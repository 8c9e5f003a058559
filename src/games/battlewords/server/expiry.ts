/**
 * A challenge is deleted, with its results, after a year in which the site ran and nobody used it.
 * Days are counted in the site's running time, so that a wrong clock, an old backup or a long time
 * switched off deletes nothing. Dailies stay, as the archive.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Millis } from "#engine/game.ts";
import type { Contest } from "../contests/contest.ts";
import { lockResults } from "./contests.ts";
import { type ContestStore, leagueKey, parseContestKey } from "./tables.ts";

export const DAY: Millis = 24 * 60 * 60_000;
export const MOST_IDLE_DAYS = 365;

export function runningDay(runningTime: Millis): number {
  return Math.floor(runningTime / DAY);
}

/**
 * Records that a challenge was used today. It writes at most once a day, because a class polls its
 * results every few seconds.
 */
export async function recordUse(
  store: ContestStore,
  contest: Contest,
  runningTime: Millis,
): Promise<void> {
  const [key, today] = [leagueKey(contest), runningDay(runningTime)];
  const found = await store
    .selectFrom("battlewords_contests")
    .select("used_on")
    .where("key", "=", key)
    .executeTakeFirst();
  if (found?.used_on === today) return;
  await store
    .updateTable("battlewords_contests")
    .set({ used_on: today })
    .where("key", "=", key)
    .execute();
}

interface ExpiryOptions {
  readonly runningTime: Millis;
  /** If there is a dataset, each challenge must be deleted there too, or it would be restored. */
  readonly isMirrored: boolean;
  readonly stop?: AbortSignal;
}

/** Returns how many challenges it deleted. */
export async function expireChallenges(
  store: ContestStore,
  options: ExpiryOptions,
): Promise<number> {
  const today = runningDay(options.runningTime);
  // A challenge with no recorded use starts its year today.
  await store
    .updateTable("battlewords_contests")
    .set({ used_on: today })
    .where("kind", "!=", "daily")
    .where("used_on", "is", null)
    .execute();
  const cutoff = today - MOST_IDLE_DAYS;
  const idle = await store
    .selectFrom("battlewords_contests")
    .select("key")
    .where("kind", "!=", "daily")
    .where("used_on", "<", cutoff)
    .execute();
  let deleted = 0;
  for (const { key } of idle) {
    if (options.stop?.aborted) break;
    await store.transaction().execute(async (transaction) => {
      if (!(await deleteIfIdle(transaction, key, cutoff))) return;
      deleted++;
      if (!options.isMirrored) return;
      await transaction
        .insertInto("battlewords_expired")
        .values({ key })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
    await nextTurn();
  }
  return deleted;
}

const LEAGUE_TABLES = ["battlewords_standings", "battlewords_counts", "battlewords_locks"] as const;

async function deleteIfIdle(store: ContestStore, key: string, cutoff: number): Promise<boolean> {
  await lockResults(store, parseContestKey(key));
  const contest = await store
    .deleteFrom("battlewords_contests")
    .where("key", "=", key)
    // The date is checked again, in case somebody has used the challenge since it was listed.
    .where("used_on", "<", cutoff)
    .returning("key")
    .executeTakeFirst();
  if (!contest) return false;
  await store.deleteFrom("battlewords_entries").where("contest", "=", key).execute();
  for (const table of LEAGUE_TABLES) {
    await store.deleteFrom(table).where("league", "=", key).execute();
  }
  return true;
}
