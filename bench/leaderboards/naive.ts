/** The obvious queries, on the same table and with the same index to help them. */
import type { Standing } from "#games/battlewords/server/standings/paging.ts";
import type { StandingsTables } from "#games/battlewords/server/standings/tables.ts";
import type { ContestStore } from "#games/battlewords/server/tables.ts";

export function pageByOffset(
  store: ContestStore,
  league: string,
  offset: number,
  size: number,
): Promise<Standing[]> {
  return store
    .withTables<StandingsTables>()
    .selectFrom("battlewords_standings")
    .selectAll()
    .where("league", "=", league)
    .orderBy("sort_key")
    .orderBy("id")
    .limit(size)
    .offset(offset)
    .execute();
}

export async function rankByCounting(store: ContestStore, row: Standing): Promise<number> {
  const { ahead } = await store
    .withTables<StandingsTables>()
    .selectFrom("battlewords_standings")
    .select(({ fn }) => fn.countAll<number>().as("ahead"))
    .where("league", "=", row.league)
    .where("sort_key", "<", row.sort_key)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}
