/**
 * An index finds a row quickly, but cannot say how many come before it without walking past them.
 * So each league also counts its rows in a tree of buckets over their sort keys. A bucket of level
 * 0 holds one key, each level's are 256 times wider than the last's, and one of the top level holds
 * one score. The rows ahead of a key are those in its earlier siblings at each level: at most 255
 * counts a level, however many rows there are and however they bunch.
 */
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Leaderboard } from "../../contests/responses.ts";
import type { ContestStore } from "../tables.ts";
import type { CountRow, StandingsTables } from "./tables.ts";

const FAN_OUT = 256;
const TOP_LEVEL = 5;
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level);

/** What a point is worth in a sort key: 34 years. The table's `sort_key` has the same number. */
const POINT: Millis = FAN_OUT ** TOP_LEVEL;

/** No game counts for longer, so that a week of them never outweighs a point. */
export const LONGEST_GAME: Millis = POINT / 8;

/** Score, then time, as one number. The lowest ranks first, and a week's is the sum of its days'. */
export function sortKeyOf({ score, millis }: { score: number; millis: Millis }): number {
  return millis - score * POINT;
}

function bucketOf(sortKey: number, level: number): number {
  return Math.floor(sortKey / FAN_OUT ** level);
}

/** A row's sort key before and after a change. A new row has no `from`, and a removed one no `to`. */
export interface SortKeyChange {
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
  const tables = store.withTables<StandingsTables>();
  const counts = await tables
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
    await tables
      .deleteFrom("battlewords_counts")
      .where((row) => row.and(emptied))
      .execute();
  }
}

/** In order, so that two servers lock the same buckets in the same order and cannot deadlock. */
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
  // With one OR in place of the unions, a planner may choose to read all the league's counts.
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
    .withTables<StandingsTables>()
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
