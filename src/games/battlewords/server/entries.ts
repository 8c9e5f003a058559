/**
 * Each change in this file updates an entry, its leaderboard rows and its contest together, so call
 * it inside a transaction.
 */
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Contest } from "../contests/contest.ts";
import { lockResults, markChanged } from "./contests.ts";
import { addStanding, type Finish, removeStanding, renameStanding } from "./standings/updates.ts";
import type { ContestRow, ContestStore, EntryRow } from "./tables.ts";
import { leagueKey, parseContestKey } from "./tables.ts";

export function findEntry(
  store: ContestStore,
  contest: Contest,
  player: string,
): Promise<EntryRow | undefined> {
  return store
    .selectFrom("battlewords_entries")
    .selectAll()
    .where((row) => row.and({ contest: leagueKey(contest), player }))
    .executeTakeFirst();
}

export function findEntries(
  store: ContestStore,
  contests: readonly Contest[],
  players: readonly string[],
): Promise<EntryRow[]> {
  return store
    .selectFrom("battlewords_entries")
    .selectAll()
    .where("contest", "in", contests.map(leagueKey))
    .where("player", "in", players)
    .execute();
}

/** `playing` is last, so that someone who has seen the words under one token ranks under no other. */
const PRECEDENCE = [
  "finished",
  "maker",
  "lucky",
  "removed",
  "late",
  "untimed",
  "visitor",
  "playing",
];

/** Of the entries that one player's tokens have, the one that stands for them. */
export function leadingEntry<Entry extends EntryRow>(
  entries: readonly Entry[],
  kind?: ContestRow["kind"],
): Entry | undefined {
  const placeOf = ({ status }: Entry): number =>
    kind === "class" && status === "maker" ? -1 : PRECEDENCE.indexOf(status);
  return entries.toSorted(
    (one, other) => placeOf(one) - placeOf(other) || one.player.localeCompare(other.player),
  )[0];
}

/** Whether another of a player's tokens has made this contest, or finished it. */
export async function knowsWordsByOtherToken(
  store: ContestStore,
  contest: Contest,
  player: string,
): Promise<boolean> {
  const other = await store
    .selectFrom("battlewords_tokens as own")
    .innerJoin("battlewords_tokens as other", "other.player", "own.player")
    .innerJoin("battlewords_entries as entry", "entry.player", "other.hash")
    .select("entry.status")
    .where("own.hash", "=", player)
    .where("other.hash", "!=", player)
    .where("entry.contest", "=", leagueKey(contest))
    .where("entry.status", "!=", "playing")
    .executeTakeFirst();
  return other !== undefined;
}

/** Notes that a player knows the words, unless they have an entry already. */
export async function addMaker(
  store: ContestStore,
  contest: Contest,
  player: string,
): Promise<void> {
  await lockResults(store, contest);
  const added = await store
    .insertInto("battlewords_entries")
    .values({ contest: leagueKey(contest), player, name: "", status: "maker", attempts: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning("player")
    .executeTakeFirst();
  if (added) await markChanged(store, leagueKey(contest));
}

/** Ranks an entry that is still playing. Returns whether there was one. */
export async function finishEntry(
  store: ContestStore,
  finish: Omit<Finish, "name">,
): Promise<boolean> {
  const { contest, player, score, millis, finishedAt } = finish;
  await lockResults(store, contest);
  const entry = await store
    .updateTable("battlewords_entries")
    .set({ status: "finished", score, millis, finished_at: finishedAt })
    .where((row) => row.and({ contest: leagueKey(contest), player, status: "playing" }))
    .returning("name")
    .executeTakeFirst();
  if (!entry) return false;
  await markChanged(store, leagueKey(contest));
  await addStanding(store, { ...finish, name: entry.name });
  return true;
}

/** Returns false unless the player is playing a ranked attempt or has a row on the leaderboard. */
export async function renameEntry(
  store: ContestStore,
  contest: Contest,
  player: string,
  name: string,
  now: Millis,
): Promise<boolean> {
  await lockResults(store, contest);
  // The new timestamp is always after the previous one, even if another server's clock is ahead.
  const namedAt = sql<Millis>`CASE WHEN named_at < ${now} THEN ${now} ELSE named_at + 1 END`;
  const entry = await store
    .updateTable("battlewords_entries")
    .set({ name, named_at: namedAt })
    .where((row) => row.and({ contest: leagueKey(contest), player }))
    .where("status", "in", ["playing", "finished"])
    .returning("status")
    .executeTakeFirst();
  if (entry?.status === "finished") {
    await markChanged(store, leagueKey(contest));
    await renameStanding(store, contest, player, name);
  }
  return entry !== undefined;
}

const NO_RESULT = { score: null, millis: null, ending: null, solved: null, utc_offset: null };

/** Takes a player's row away, and forgets its name and result. Returns whether there was one. */
export async function removeEntry(
  store: ContestStore,
  contest: Contest,
  player: string,
): Promise<boolean> {
  await lockResults(store, contest);
  const entry = await store
    .updateTable("battlewords_entries")
    .set({ status: "removed", name: "", ...NO_RESULT })
    .where((row) => row.and({ contest: leagueKey(contest), player, status: "finished" }))
    .returning("player")
    .executeTakeFirst();
  if (!entry) return false;
  await markChanged(store, leagueKey(contest));
  await removeStanding(store, contest, player);
  return true;
}

/**
 * Removes all of a player's rows and unranked results, and clears their name from attempts in
 * progress. Returns how many rows went.
 */
export async function removePlayer(store: ContestStore, player: string): Promise<number> {
  const entries = await store
    .selectFrom("battlewords_entries")
    .select("contest")
    .where("player", "=", player)
    .execute();
  const contests = entries.map(({ contest }) => parseContestKey(contest));
  await lockResults(store, ...contests);
  await store
    .updateTable("battlewords_entries")
    .set({ name: "", ...NO_RESULT })
    .where("player", "=", player)
    .execute();
  // The dataset has a lucky result too, and forgets it only when it is told of a removal.
  const lucky = await store
    .updateTable("battlewords_entries")
    .set({ status: "removed" })
    .where((row) => row.and({ player, status: "lucky" }))
    .returning("contest")
    .execute();
  for (const { contest } of lucky) await markChanged(store, contest);
  let removed = 0;
  for (const contest of contests) {
    if (await removeEntry(store, contest, player)) removed++;
  }
  return removed;
}

export async function countPlaying(store: ContestStore, contest: Contest): Promise<number> {
  const { playing } = await store
    .selectFrom("battlewords_entries")
    .select(({ fn }) => fn.countAll<number>().as("playing"))
    .where((row) => row.and({ contest: leagueKey(contest), status: "playing" }))
    .executeTakeFirstOrThrow();
  return playing;
}
