/** A change here keeps an entry, its rows and its contest in step, in the caller's transaction. */
import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Contest } from "../contests/contest.ts";
import { touch } from "./contests.ts";
import { makeKey, parseKey } from "./keys.ts";
import { lockResults } from "./lock.ts";
import { enter, type Finish, rename, withdraw } from "./standings/results.ts";
import type { Books, EntryRow } from "./tables.ts";

export function findEntry(
  books: Books,
  contest: Contest,
  player: string,
): Promise<EntryRow | undefined> {
  return books
    .selectFrom("battlewords_entries")
    .selectAll()
    .where((row) => row.and({ contest: makeKey(contest), player }))
    .executeTakeFirst();
}

/** Notes that a player knows the words, unless they have an entry already. */
export async function addMaker(books: Books, contest: Contest, player: string): Promise<void> {
  await lockResults(books, contest);
  const added = await books
    .insertInto("battlewords_entries")
    .values({ contest: makeKey(contest), player, name: "", status: "maker", attempts: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning("player")
    .executeTakeFirst();
  if (added) await touch(books, makeKey(contest));
}

/** Ranks an entry that is still playing. Gives whether there was one. */
export async function finishEntry(books: Books, finish: Omit<Finish, "name">): Promise<boolean> {
  const { contest, player, score, millis, finishedAt } = finish;
  await lockResults(books, contest);
  const entry = await books
    .updateTable("battlewords_entries")
    .set({ status: "finished", score, millis, finished_at: finishedAt })
    .where((row) => row.and({ contest: makeKey(contest), player, status: "playing" }))
    .returning("name")
    .executeTakeFirst();
  if (!entry) return false;
  await touch(books, makeKey(contest));
  await enter(books, { ...finish, name: entry.name });
  return true;
}

/** Gives whether the player has a row to name, or is on the way to one. */
export async function renameEntry(
  books: Books,
  contest: Contest,
  player: string,
  name: string,
  now: Millis,
): Promise<boolean> {
  await lockResults(books, contest);
  // Always later than the name that it replaces, whichever server's clock dated that.
  const namedAt = sql<Millis>`CASE WHEN named_at < ${now} THEN ${now} ELSE named_at + 1 END`;
  const entry = await books
    .updateTable("battlewords_entries")
    .set({ name, named_at: namedAt })
    .where((row) => row.and({ contest: makeKey(contest), player }))
    .where("status", "in", ["playing", "finished"])
    .returning("status")
    .executeTakeFirst();
  if (entry?.status === "finished") {
    await touch(books, makeKey(contest));
    await rename(books, contest, player, name);
  }
  return entry !== undefined;
}

/** Takes a player's row away, and forgets its name and result. Gives whether there was one. */
export async function removeEntry(
  books: Books,
  contest: Contest,
  player: string,
): Promise<boolean> {
  await lockResults(books, contest);
  const entry = await books
    .updateTable("battlewords_entries")
    .set({ status: "removed", name: "", score: null, millis: null })
    .where((row) => row.and({ contest: makeKey(contest), player, status: "finished" }))
    .returning("player")
    .executeTakeFirst();
  if (!entry) return false;
  await touch(books, makeKey(contest));
  await withdraw(books, contest, player);
  return true;
}

/** Takes away all of a player's rows, and the name of any to come. Gives how many rows. */
export async function removePlayer(books: Books, player: string): Promise<number> {
  const entries = await books
    .selectFrom("battlewords_entries")
    .select("contest")
    .where("player", "=", player)
    .execute();
  const contests = entries.map(({ contest }) => parseKey(contest));
  await lockResults(books, ...contests);
  await books
    .updateTable("battlewords_entries")
    .set({ name: "" })
    .where("player", "=", player)
    .execute();
  let removed = 0;
  for (const contest of contests) {
    if (await removeEntry(books, contest, player)) removed++;
  }
  return removed;
}

export async function countPlaying(books: Books, contest: Contest): Promise<number> {
  const { playing } = await books
    .selectFrom("battlewords_entries")
    .select(({ fn }) => fn.countAll<number>().as("playing"))
    .where((row) => row.and({ contest: makeKey(contest), status: "playing" }))
    .executeTakeFirstOrThrow();
  return playing;
}
