import type { Millis } from "#engine/game.ts";
import type { Contest } from "../contests/contest.ts";
import type { Target } from "../contests/requests.ts";
import type { Options } from "../rules/options.ts";
import { makeKey } from "./keys.ts";
import type { Books, ContestRow } from "./tables.ts";

/** A contest with its secrets. */
export interface StoredContest {
  readonly contest: Contest;
  readonly kind: ContestRow["kind"];
  readonly options: Options;
  readonly target?: Target;
  readonly madeAt: Millis;
}

/** Gives false, and changes nothing, if that ID or date has a contest already. */
export async function addContest(books: Books, stored: StoredContest): Promise<boolean> {
  const { contest, kind, options, target, madeAt } = stored;
  const added = await books
    .insertInto("battlewords_contests")
    .values({
      key: makeKey(contest),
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
  books: Books,
  contest: Contest,
): Promise<StoredContest | undefined> {
  const row = await books
    .selectFrom("battlewords_contests")
    .selectAll()
    .where("key", "=", makeKey(contest))
    .executeTakeFirst();
  if (!row) return undefined;
  const { kind, target_score: score, target_millis: millis, made_at: madeAt } = row;
  const target = score === null || millis === null ? undefined : { score, millis };
  return { contest, kind, options: JSON.parse(row.options), target, madeAt };
}

/** Our IDs are found in any letter case. The original game's differ by it. */
export async function findChallenge(books: Books, id: string): Promise<StoredContest | undefined> {
  return (
    (await findContest(books, { kind: "challenge", id })) ??
    findContest(books, { kind: "challenge", id: id.toUpperCase() })
  );
}

/** Notes that a contest's results have changed. */
export async function touch(books: Books, key: string): Promise<void> {
  await books
    .updateTable("battlewords_contests")
    .set((row) => ({ revision: row("revision", "+", 1) }))
    .where("key", "=", key)
    .execute();
}
