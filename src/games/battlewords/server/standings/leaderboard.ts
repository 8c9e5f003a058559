import { tidyName } from "#engine/name.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { League } from "../../contests/contest.ts";
import type { Leaderboard, LeaderboardRow } from "../../contests/responses.ts";
import { type ContestStore, leagueKey } from "../tables.ts";
import { countPlayers, readSpread } from "./counts.ts";
import {
  makeCursor,
  parseCursor,
  type RankedStanding,
  rankOne,
  readPage,
  type Standing,
} from "./paging.ts";

interface LeaderboardQuery {
  /** The hash of the asking player's token. */
  readonly player?: string | undefined;
  readonly after?: string | undefined;
  readonly size: number;
}

/**
 * Reads without a lock, so a result that arrives during the read can leave a rank off by one until
 * the next read.
 */
export async function readLeaderboard(
  store: ContestStore,
  league: League,
  { player, after, size }: LeaderboardQuery,
): Promise<Result<Leaderboard>> {
  const cursor = after === undefined ? undefined : parseCursor(after);
  if (after !== undefined && !cursor) return refuse("malformed", { field: "after" });
  const key = leagueKey(league);
  const found = await readPage(store, key, size + 1, cursor);
  const rows = found.slice(0, size);
  const last = found.length > size ? rows.at(-1) : undefined;
  const you =
    player === undefined
      ? undefined
      : (rows.find((row) => row.player === player) ?? (await findOwnRow(store, key, player)));
  const spread = await readSpread(store, key);
  return accept({
    rows: rows.map(toPublicRow),
    ...(last && { next: makeCursor(last) }),
    players: countPlayers(spread),
    ...(you && { you: toPublicRow(you) }),
    spread,
  });
}

export async function findOwnRow(
  store: ContestStore,
  league: string,
  player: string,
): Promise<RankedStanding | undefined> {
  const own = await store
    .selectFrom("battlewords_standings")
    .selectAll()
    .where((row) => row.and({ league, player }))
    .executeTakeFirst();
  return own && rankOne(store, own);
}

export async function playerOfRow(
  store: ContestStore,
  league: League,
  id: string,
): Promise<string | undefined> {
  const found = await store
    .selectFrom("battlewords_standings")
    .select("player")
    .where((row) => row.and({ id, league: leagueKey(league) }))
    .executeTakeFirst();
  return found?.player;
}

/** Copies only the public fields, so that a player's hash never leaves the server. */
function toPublicRow({ id, rank, name, score, millis, games }: RankedStanding): LeaderboardRow {
  // A name that an earlier release stored may consist of invisible characters.
  return { id, rank, name: tidyName(name), score, millis, games };
}

const BATCH = 5000;

export function findRow(store: ContestStore, id: string): Promise<Standing | undefined> {
  return store
    .selectFrom("battlewords_standings")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
}

/**
 * Finds the rows, on any leaderboard, whose name contains some text, ignoring case and accents.
 * SQLite can do that only for ASCII, so this scans all the names in batches.
 */
export async function* rowsNamed(store: ContestStore, text: string): AsyncGenerator<Standing> {
  const sought = fold(text);
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: Standing[] = await store
      .selectFrom("battlewords_standings")
      .selectAll()
      .where("id", ">", after)
      .where("name", "!=", "")
      .orderBy("id")
      .limit(BATCH)
      .execute();
    yield* rows.filter(({ name }) => fold(name).includes(sought));
    after = rows.at(-1)?.id;
  }
}

function fold(name: string): string {
  return tidyName(name).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
