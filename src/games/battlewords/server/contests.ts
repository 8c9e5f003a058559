import type { Millis } from "#engine/game.ts";
import type { Contest } from "../contests/contest.ts";
import type { Target } from "../contests/requests.ts";
import type { Options } from "../rules/options.ts";
import { type ContestRow, type ContestStore, leagueKey } from "./tables.ts";

/** A contest as the server stores it, hidden words included. */
export interface StoredContest {
  readonly contest: Contest;
  readonly kind: ContestRow["kind"];
  readonly options: Options;
  readonly target?: Target;
  readonly madeAt: Millis;
}

/** Returns false, and changes nothing, if that ID or date has a contest already. */
export async function addContest(store: ContestStore, stored: StoredContest): Promise<boolean> {
  const { contest, kind, options, target, madeAt } = stored;
  const added = await store
    .insertInto("battlewords_contests")
    .values({
      key: leagueKey(contest),
      kind,
      options: JSON.stringify(options),
      target_score: target?.score ?? null,
      target_millis: target?.millis ?? null,
      made_at: madeAt,
      revision: 1,
      mirrored: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("key")
    .executeTakeFirst();
  return added !== undefined;
}

export async function findContest(
  store: ContestStore,
  contest: Contest,
): Promise<StoredContest | undefined> {
  const row = await store
    .selectFrom("battlewords_contests")
    .selectAll()
    .where("key", "=", leagueKey(contest))
    .executeTakeFirst();
  if (!row) return undefined;
  const { kind, target_score: score, target_millis: millis, made_at: madeAt } = row;
  const target = score === null || millis === null ? undefined : { score, millis };
  return { contest, kind, options: JSON.parse(row.options), target, madeAt };
}

/**
 * Rumpus's IDs are in capitals and may be typed in any case. The original game's are
 * case-sensitive, so an exact match is tried first.
 */
export async function findChallenge(
  store: ContestStore,
  id: string,
): Promise<StoredContest | undefined> {
  return (
    (await findContest(store, { kind: "challenge", id })) ??
    findContest(store, { kind: "challenge", id: id.toUpperCase() })
  );
}

/** Raises a contest's revision, so that the mirror writes it to the dataset again. */
export async function markChanged(store: ContestStore, key: string): Promise<void> {
  await store
    .updateTable("battlewords_contests")
    .set((row) => ({ revision: row("revision", "+", 1) }))
    .where("key", "=", key)
    .execute();
}

/**
 * Locks these contests' results until the transaction ends. Call it before changing anything, or
 * two transactions that each change several rows could deadlock. The dailies of a week share one
 * lock, because they all update the week's leaderboard.
 */
export async function lockResults(
  store: ContestStore,
  ...contests: readonly Contest[]
): Promise<void> {
  const leagues = contests.map((contest) =>
    leagueKey(contest.kind === "daily" ? { kind: "week", date: contest.date } : contest),
  );
  for (const league of [...new Set(leagues)].sort()) {
    await store
      .insertInto("battlewords_locks")
      .values({ league })
      .onConflict((conflict) => conflict.column("league").doUpdateSet({ league }))
      .execute();
  }
}
