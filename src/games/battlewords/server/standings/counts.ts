/**
 * Ranks are computed from a tree of counts, because an index cannot say how many rows come before a
 * row without scanning them. Each leaderboard counts its rows in buckets of sort keys. A bucket at
 * level 0 holds one key, each level's buckets are 256 times wider than those below, and a bucket at
 * the top level holds one score. The number of rows ahead of a key is the sum of its earlier
 * sibling buckets at each level, which is at most 255 counts a level however the rows are
 * distributed.
 */
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import type { ContestStore, CountRow } from "../tables.ts";

const FAN_OUT = 256;
const TOP_LEVEL = 5;
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);

/**
 * One point outweighs 34 years of time in a sort key. The SQL for the `sort_key` column repeats
 * this number.
 */
const POINT: Millis = FAN_OUT ** TOP_LEVEL;

/** Longer times are capped at this, so that a whole week's total never outweighs a point. */
export const LONGEST_GAME: Millis = POINT / 8;

/** Score, then time, as one number. The lowest ranks first, and a week's is the sum of its days'. */
export function sortKeyOf({ score, millis }: { score: number; millis: Millis }): number {
  return millis - score * POINT;
}

function bucketOf(sortKey: number, level: number): number {
  return Math.floor(sortKey / FAN_OUT ** level);
}

/** A row's sort key before and after a change. A new row has no `from`, and a removed one no `to`. */
interface SortKeyChange {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

export async function updateCounts(
  store: ContestStore,
  league: string,
  keys: SortKeyChange,
): Promise<void> {
  const changes = LEVELS.flatMap((level) => changesAt(league, level, keys));
  if (changes.length === 0) return;
  const counts = await store
    .insertInto("battlewords_counts")
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(["league", "level", "bucket"])
        .doUpdateSet({ players: sql`battlewords_counts.players + excluded.players` }),
    )
    .returningAll()
    .execute();
  for (const emptied of counts.filter(({ players }) => players === 0)) {
    await store
      .deleteFrom("battlewords_counts")
      .where((row) => row.and(emptied))
      .execute();
  }
}

/** Sorted by bucket, so that two servers lock them in the same order and cannot deadlock. */
function changesAt(league: string, level: number, { from, to }: SortKeyChange): CountRow[] {
  const change = (sortKey: number | undefined, players: number): CountRow[] =>
    sortKey === undefined ? [] : [{ league, level, bucket: bucketOf(sortKey, level), players }];
  const changes = [...change(from, -1), ...change(to, 1)];
  if (changes[0]?.bucket === changes[1]?.bucket) return [];
  return changes.sort((one, other) => one.bucket - other.bucket);
}

/** How many of a league's rows have a lower sort key. */
export async function countAhead(
  store: ContestStore,
  league: string,
  sortKey: number,
): Promise<number> {
  // UNION ALL is used because with OR the planner may scan all of the league's counts.
  const siblings = LEVELS.map((level) => {
    const first = level === TOP_LEVEL ? -POINT : bucketOf(sortKey, level + 1) * FAN_OUT;
    return sql`SELECT players FROM battlewords_counts
      WHERE league = ${league} AND level = ${level}
      AND bucket >= ${first} AND bucket < ${bucketOf(sortKey, level)}`;
  });
  const { rows } = await sql<{ ahead: number | null }>`SELECT sum(players) AS ahead
    FROM (${sql.join(siblings, sql` UNION ALL `)}) AS siblings`.execute(store);
  return Number(rows[0]?.ahead);
}

export async function readSpread(
  store: ContestStore,
  league: string,
): Promise<Leaderboard["spread"]> {
  const counts = await store
    .selectFrom("battlewords_counts")
    .select(["bucket", "players"])
    .where("league", "=", league)
    .where("level", "=", TOP_LEVEL)
    .orderBy("bucket", "desc")
    .execute();
  return counts.map(({ bucket, players }) => ({ score: Math.abs(bucket), players }));
}

export function countPlayers(spread: Leaderboard["spread"]): number {
  return spread.reduce((sum, { players }) => sum + players, 0);
}
