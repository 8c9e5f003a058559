import { type Selectable, sql } from "kysely";
import type { ContestStore, StandingColumns } from "../tables.ts";
import { countAhead } from "./counts.ts";

export type Standing = Selectable<StandingColumns>;
export type RankedStanding = Standing & { readonly rank: number };

/** Where a page ended. It stays valid if that row is removed, or other rows are added before it. */
type Cursor = Pick<Standing, "sort_key" | "id">;

const BATCH = 1000;

export function makeCursor({ sort_key, id }: Cursor): string {
  return `${sort_key}_${id}`;
}

export function parseCursor(text: string): Cursor | undefined {
  const [, sortKey, id] = /^(-?\d{1,16})_([\da-f]{20})$/.exec(text) ?? [];
  return id === undefined ? undefined : { sort_key: Number(sortKey), id };
}

export async function readPage(
  store: ContestStore,
  league: string,
  size: number,
  after?: Cursor,
): Promise<RankedStanding[]> {
  const inOrder = store
    .selectFrom("battlewords_standings")
    .selectAll()
    .where("league", "=", league)
    .orderBy("sort_key")
    .orderBy("id")
    .limit(size);
  if (!after) return rankFrom(1, await inOrder.execute());
  const rows = await inOrder
    .where(sql<boolean>`(sort_key, id) > (${after.sort_key}, ${after.id})`)
    .execute();
  const [first] = rows;
  if (!first) return [];
  // The page may begin in the middle of a tie, so the first two ranks come from the counts.
  const { rank } = await rankOne(store, first);
  const tied = rows.filter((row) => row.sort_key === first.sort_key);
  const nextRank = 1 + (await countAhead(store, league, first.sort_key + 1));
  return [...tied.map((row) => ({ ...row, rank })), ...rankFrom(nextRank, rows.slice(tied.length))];
}

/** A league's rows from the top, a batch at a time, so that no read holds the database for long. */
export async function* readBatches(
  store: ContestStore,
  league: string,
  most = Number.POSITIVE_INFINITY,
): AsyncGenerator<RankedStanding[]> {
  let after: Cursor | undefined;
  for (let left = most; left > 0; left -= BATCH) {
    const rows = await readPage(store, league, Math.min(left, BATCH), after);
    if (rows.length === 0) return;
    yield rows;
    after = rows.at(-1);
  }
}

export async function rankOne(store: ContestStore, row: Standing): Promise<RankedStanding> {
  return { ...row, rank: 1 + (await countAhead(store, row.league, row.sort_key)) };
}

/** Tied rows share a rank, and the ranks after a tie skip ahead: 1, 2, 2, 4. */
function rankFrom(firstRank: number, rows: readonly Standing[]): RankedStanding[] {
  let rank = firstRank;
  return rows.map((row, index) => {
    if (row.sort_key !== rows[index - 1]?.sort_key) rank = firstRank + index;
    return { ...row, rank };
  });
}
