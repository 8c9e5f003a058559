import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Contest } from "../../contests/contest.ts";
import { touch } from "../contests.ts";
import { findEntry } from "../entries.ts";
import { makeKey } from "../keys.ts";
import { lockResults } from "../lock.ts";
import { enter, rename, withdraw } from "../standings/results.ts";
import type { Books, EntryRow } from "../tables.ts";
import { mergeParts, type Part } from "./part.ts";

/** Games share the database and the thread, so a large contest is taken a little at a time. */
const READ_AT_ONCE = 1000;
const STORED_AT_ONCE = 50;

/** The database's part for each player of a contest. */
export async function readParts(books: Books, contest: Contest): Promise<Map<string, Part>> {
  const parts = new Map<string, Part>();
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const entries: EntryRow[] = await books
      .selectFrom("battlewords_entries")
      .selectAll()
      .where("contest", "=", makeKey(contest))
      .where("player", ">", after)
      .orderBy("player")
      .limit(READ_AT_ONCE)
      .execute();
    for (const part of entries.map(partOf)) if (part) parts.set(part.player, part);
    after = entries[READ_AT_ONCE - 1]?.player;
  }
  return parts;
}

/** Merges parts from the dataset into the entries and the leaderboards. */
export async function storeParts(
  books: Books,
  contest: Contest,
  parts: readonly Part[],
  stop: AbortSignal,
): Promise<void> {
  for (let from = 0; from < parts.length; from += STORED_AT_ONCE) {
    stop.throwIfAborted();
    await books.transaction().execute(async (transaction) => {
      await lockResults(transaction, contest);
      for (const part of parts.slice(from, from + STORED_AT_ONCE)) {
        await storePart(transaction, contest, part);
      }
    });
    await nextTurn();
  }
}

async function storePart(books: Books, contest: Contest, arrived: Part): Promise<void> {
  const { player } = arrived;
  const entry = await findEntry(books, contest, player);
  const before = entry && partOf(entry);
  const part = before ? mergeParts(arrived, before) : withLaterName(arrived, entry);
  if (isDeepStrictEqual(part, before)) return;
  // A player or another server has changed the entry since it was read.
  if (!(await replaceEntry(books, contest, entry, part))) return storePart(books, contest, arrived);
  if (!before && part !== arrived) await touch(books, makeKey(contest));

  if (part.status !== "finished") return withdraw(books, contest, player);
  const { name, score, millis, finished_at: finishedAt } = part;
  if (before?.status === "finished" && before.finished_at !== finishedAt) {
    await withdraw(books, contest, player);
  }
  await enter(books, { contest, player, name, score, millis, finishedAt });
  if (before) await rename(books, contest, player, name);
}

/** A player whose result had not yet been restored may have begun again, and chosen a name. */
function withLaterName(part: Part, entry: EntryRow | undefined): Part {
  if (part.status !== "finished" || !entry || entry.named_at <= part.named_at) return part;
  return { ...part, name: entry.name, named_at: entry.named_at };
}

/** Gives false, and changes nothing, unless the entry is still as it was. */
async function replaceEntry(
  books: Books,
  contest: Contest,
  was: EntryRow | undefined,
  part: Part,
): Promise<boolean> {
  // A result or a removal from elsewhere was an attempt, before any that was begun here.
  const isNews = part.status !== "maker" && was?.status !== "finished";
  const attempts = (was?.attempts ?? 0) + (isNews ? 1 : 0);
  const fields = { name: "", score: null, millis: null, attempts, ...part };
  const replaced = await books
    .insertInto("battlewords_entries")
    .values({ ...fields, contest: makeKey(contest) })
    .onConflict((conflict) => {
      if (!was) return conflict.doNothing();
      return conflict
        .columns(["contest", "player"])
        .doUpdateSet(fields)
        .where("battlewords_entries.status", "=", was.status)
        .where("battlewords_entries.named_at", "=", was.named_at)
        .where("battlewords_entries.attempts", "=", was.attempts);
    })
    .returning("player")
    .executeTakeFirst();
  return replaced !== undefined;
}

function partOf(entry: EntryRow): Part | undefined {
  const { status, player, name, named_at, score, millis, finished_at } = entry;
  if (status === "maker" || status === "removed") return { status, player };
  if (status !== "finished" || score === null || millis === null || finished_at === null) {
    return undefined;
  }
  return { status, player, name, named_at, score, millis, finished_at };
}
