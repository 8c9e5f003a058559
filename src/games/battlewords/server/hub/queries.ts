import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Contest } from "../../contests/contest.ts";
import { findContest, lockResults, markChanged } from "../contests.ts";
import { findEntry } from "../entries.ts";
import { addStanding, removeStanding, renameStanding } from "../standings/updates.ts";
import { type ContestStore, type EntryRow, leagueKey } from "../tables.ts";
import { mergeRecords, type PlayerRecord } from "./files/player-record.ts";
import type { ContestDefinition } from "./files/settings-file.ts";

/** A contest that has changed since the dataset last had it. */
export interface Unmirrored {
  readonly key: string;
  readonly revision: number;
}

export async function readDefinition(
  store: ContestStore,
  contest: Contest,
): Promise<ContestDefinition | undefined> {
  const stored = await findContest(store, contest);
  if (!stored) return undefined;
  const { kind, options, target = null, madeAt } = stored;
  return { kind, options, target, made_at: madeAt };
}

/**
 * The dataset's definition replaces any that this server made while the Hub was unreachable, so
 * that a date has one board and a challenge keeps its first score to beat. A game in progress is
 * unaffected, since its room has its own copy of the words.
 */
export async function storeDefinition(
  store: ContestStore,
  contest: Contest,
  definition: ContestDefinition,
  usedOn: number | null,
): Promise<void> {
  const fields = {
    kind: definition.kind,
    options: JSON.stringify(definition.options),
    target_score: definition.target?.score ?? null,
    target_millis: definition.target?.millis ?? null,
    made_at: definition.made_at,
  };
  await store
    .insertInto("battlewords_contests")
    .values({ ...fields, key: leagueKey(contest), revision: 1, mirrored: 1, used_on: usedOn })
    .onConflict((conflict) => conflict.column("key").doUpdateSet(fields))
    .execute();
}

export function listUnmirrored(store: ContestStore): Promise<Unmirrored[]> {
  return store
    .selectFrom("battlewords_contests")
    .select(["key", "revision"])
    .whereRef("revision", ">", "mirrored")
    .orderBy("made_at")
    .execute();
}

export async function listMirrored(store: ContestStore): Promise<string[]> {
  const contests = await store
    .selectFrom("battlewords_contests")
    .select("key")
    .whereRef("revision", "=", "mirrored")
    .execute();
  return contests.map(({ key }) => key);
}

/** Records that the dataset has `revision`. A contest that has changed since stays unmirrored. */
export async function markMirrored(
  store: ContestStore,
  { key, revision }: Unmirrored,
): Promise<void> {
  await store
    .updateTable("battlewords_contests")
    .set({ mirrored: revision })
    .where("key", "=", key)
    .where("mirrored", "<", revision)
    .execute();
}

/** The challenges that have expired here, and that the dataset may still have. */
export async function listExpired(store: ContestStore): Promise<string[]> {
  const expired = await store.selectFrom("battlewords_expired").select("key").execute();
  return expired.map(({ key }) => key);
}

export async function isExpired(store: ContestStore, key: string): Promise<boolean> {
  const expired = store.selectFrom("battlewords_expired").select("key").where("key", "=", key);
  return (await expired.executeTakeFirst()) !== undefined;
}

export async function markErased(store: ContestStore, key: string): Promise<void> {
  await store.deleteFrom("battlewords_expired").where("key", "=", key).execute();
}

/** A large contest is read and stored in batches, so that it does not block games in progress. */
const READ_AT_ONCE = 1000;
const STORED_AT_ONCE = 50;

/** Each player's record in a contest, as the database has it. */
export async function readRecords(
  store: ContestStore,
  contest: Contest,
): Promise<Map<string, PlayerRecord>> {
  const records = new Map<string, PlayerRecord>();
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const entries: EntryRow[] = await store
      .selectFrom("battlewords_entries")
      .selectAll()
      .where("contest", "=", leagueKey(contest))
      .where("player", ">", after)
      .orderBy("player")
      .limit(READ_AT_ONCE)
      .execute();
    for (const record of entries.map(recordOf)) if (record) records.set(record.player, record);
    after = entries[READ_AT_ONCE - 1]?.player;
  }
  return records;
}

/** Merges records from the dataset into the entries and the leaderboards. */
export async function storeRecords(
  store: ContestStore,
  contest: Contest,
  records: readonly PlayerRecord[],
  stop: AbortSignal,
): Promise<void> {
  for (let from = 0; from < records.length; from += STORED_AT_ONCE) {
    stop.throwIfAborted();
    await store.transaction().execute(async (transaction) => {
      await lockResults(transaction, contest);
      for (const record of records.slice(from, from + STORED_AT_ONCE)) {
        await storeRecord(transaction, contest, record);
      }
    });
    await nextTurn();
  }
}

async function storeRecord(
  store: ContestStore,
  contest: Contest,
  arrived: PlayerRecord,
): Promise<void> {
  const { player } = arrived;
  const entry = await findEntry(store, contest, player);
  const before = entry && recordOf(entry);
  const record = before ? mergeRecords(arrived, before) : withLaterName(arrived, entry);
  if (isDeepStrictEqual(record, before)) return;
  // If a player or another server has changed the entry since it was read, the merge starts again.
  if (!(await replaceEntry(store, contest, entry, record)))
    return storeRecord(store, contest, arrived);
  if (!before && record !== arrived) await markChanged(store, leagueKey(contest));

  if (record.status !== "finished") return removeStanding(store, contest, player);
  const { name, score, millis, finished_at: finishedAt } = record;
  if (before?.status === "finished" && before.finished_at !== finishedAt) {
    await removeStanding(store, contest, player);
  }
  await addStanding(store, { contest, player, name, score, millis, finishedAt });
  if (before) await renameStanding(store, contest, player, name);
}

/** A player whose result had not yet been restored may have begun again, and chosen a name. */
function withLaterName(record: PlayerRecord, entry: EntryRow | undefined): PlayerRecord {
  if (record.status !== "finished" || !entry || entry.named_at <= record.named_at) return record;
  return { ...record, name: entry.name, named_at: entry.named_at };
}

/** A compare-and-swap: returns false, and changes nothing, if the entry no longer matches `was`. */
async function replaceEntry(
  store: ContestStore,
  contest: Contest,
  was: EntryRow | undefined,
  record: PlayerRecord,
): Promise<boolean> {
  // An imported result or removal counts as an earlier attempt, so one begun here is the second.
  const hadResult = was?.status === "finished" || was?.status === "lucky";
  const countsAsAttempt = record.status !== "maker" && !hadResult;
  const attempts = (was?.attempts ?? 0) + (countsAsAttempt ? 1 : 0);
  const fields = { name: "", score: null, millis: null, attempts, ...record };
  const replaced = await store
    .insertInto("battlewords_entries")
    .values({ ...fields, contest: leagueKey(contest) })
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

function recordOf(entry: EntryRow): PlayerRecord | undefined {
  const { status, player, name, named_at, score, millis, finished_at } = entry;
  if (status === "maker" || status === "removed") return { status, player };
  if (score === null || millis === null || finished_at === null) return undefined;
  const result = { player, score, millis, finished_at };
  if (status === "lucky") return { status, ...result };
  return status === "finished" ? { status, ...result, name, named_at } : undefined;
}
