import { strictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hashText, Random } from "#engine/random.ts";
import type { Contest } from "#games/battlewords/contests/contest.ts";
import { servedBattleWords } from "#games/battlewords/server/served.ts";
import { findOwnRow, readLeaderboard } from "#games/battlewords/server/standings/leaderboard.ts";
import { makeCursor, type Standing } from "#games/battlewords/server/standings/paging.ts";
import { addStanding, type Finish } from "#games/battlewords/server/standings/updates.ts";
import { type ContestStore, contestStoreIn, leagueKey } from "#games/battlewords/server/tables.ts";
import { openStorage } from "#server/database/open.ts";
import { median } from "./rates.ts";
import type { Report } from "./report.ts";

const CONTEST: Contest = { kind: "challenge", id: "AbCd1234" };
const LEAGUE = leagueKey(CONTEST);
const PAGE = 20;
const ROUNDS = 500;
const ROUNDS_PER_NAIVE = 25;

/** Each round queries a different row, so that no figure depends on one lucky key. */
type Task = (round: number) => Promise<unknown>;

interface Comparison {
  readonly ours: Task;
  readonly naive?: Task;
}

interface Figures {
  readonly thousandMs: number;
  readonly millionMs: number;
  readonly millionOverThousand: number;
  readonly naiveMs?: number;
  readonly naiveOverOurs?: number;
}

const TITLES = {
  firstPage: "First page",
  middlePage: "Middle page",
  lastPage: "Last page",
  middleRank: "Your rank, in the middle",
  lastRank: "Your rank, near the end",
  record: "Recording a result",
};
type Name = keyof typeof TITLES;

export async function benchLeaderboards(): Promise<Report> {
  await using thousand = await fillLeague(1000);
  await using million = await fillLeague(1_000_000);
  const [small, large] = [await comparisonsFor(thousand), await comparisonsFor(million)];
  const figures: Partial<Record<Name, Figures>> = {};
  const rows: Report["rows"] = {};
  for (const name of Object.keys(TITLES) as Name[]) {
    figures[name] = await compare(small[name], large[name]);
    rows[TITLES[name]] = { measured: describe(figures[name]), target: "at most 3× a thousand's" };
  }
  return { rows, figures };
}

async function comparisonsFor({
  store,
  size,
  nextFinish,
}: FilledLeague): Promise<Record<Name, Comparison>> {
  const middle = await pageByOffset(store, LEAGUE, (size - ROUNDS) / 2, ROUNDS);
  const end = await pageByOffset(store, LEAGUE, size - ROUNDS, ROUNDS);
  const rowIn = (rows: Standing[], round: number): Standing => rows[round] as Standing;
  for (const row of [rowIn(middle, 0), rowIn(end, ROUNDS - 1)]) {
    const ours = await findOwnRow(store, LEAGUE, row.player);
    strictEqual(ours?.rank, await rankByCounting(store, row));
  }

  const pageAfter = (row?: Standing): Promise<unknown> =>
    readLeaderboard(store, CONTEST, { size: PAGE, after: row && makeCursor(row) });
  const rankIn = (rows: Standing[]): Comparison => ({
    ours: (round) => findOwnRow(store, LEAGUE, rowIn(rows, round).player),
    naive: (round) => rankByCounting(store, rowIn(rows, round)),
  });
  return {
    firstPage: { ours: () => pageAfter() },
    middlePage: {
      ours: (round) => pageAfter(rowIn(middle, round)),
      naive: () => pageByOffset(store, LEAGUE, size / 2, PAGE),
    },
    lastPage: {
      ours: () => pageAfter(end.at(-PAGE - 1)),
      naive: () => pageByOffset(store, LEAGUE, size - PAGE, PAGE),
    },
    middleRank: rankIn(middle),
    lastRank: rankIn(end),
    record: { ours: () => store.transaction().execute((open) => addStanding(open, nextFinish())) },
  };
}

/** Interleaves the measurements, so that other load on the machine slows each of them equally. */
async function compare(small: Comparison, large: Comparison): Promise<Figures> {
  const thousand: number[] = [];
  const million: number[] = [];
  const naive: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    thousand.push(await time(small.ours, round));
    million.push(await time(large.ours, round));
    if (large.naive && round % ROUNDS_PER_NAIVE === 0) naive.push(await time(large.naive, round));
  }
  const [thousandMs, millionMs] = [median(thousand), median(million)];
  return {
    thousandMs,
    millionMs,
    millionOverThousand: millionMs / thousandMs,
    ...(large.naive && { naiveMs: median(naive), naiveOverOurs: median(naive) / millionMs }),
  };
}

async function time(task: Task, round: number): Promise<number> {
  const start = performance.now();
  await task(round);
  return performance.now() - start;
}

function describe({ millionMs, millionOverThousand, naiveOverOurs }: Figures): string {
  const ours = `${millionMs.toFixed(2)} ms at a million, ${millionOverThousand.toFixed(1)}× a thousand's`;
  return naiveOverOurs ? `${ours}; naive takes ${naiveOverOurs.toFixed(0)}× as long` : ours;
}

const BATCH = 50_000;

/** Four players in ten have one score, and nine in ten have one of five. */
const SCORES = [38, 38, 38, 38, 37, 37, 36, 39, 40];

interface FilledLeague extends AsyncDisposable {
  readonly store: ContestStore;
  readonly size: number;
  /** Another player's result, not yet entered. */
  nextFinish(): Finish;
}

/** A database on disk, like the server's, with one league filled through `addStanding`. */
async function fillLeague(size: number): Promise<FilledLeague> {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-bench-"));
  const store = contestStoreIn((await openStorage({ data: folder }, [servedBattleWords])).database);
  const random = new Random({ seed: hashText("leaderboards") });
  let players = 0;

  function nextFinish(): Finish {
    const score = SCORES[random.below(10)] ?? 30 + random.below(25);
    const millis = 90_000 + random.below(120_000) + random.below(120_000);
    const player = hashText(String(players++));
    return { contest: CONTEST, player, name: `Player ${players}`, score, millis, finishedAt: 0 };
  }

  while (players < size) {
    const end = Math.min(size, players + BATCH);
    await store.transaction().execute(async (transaction) => {
      while (players < end) await addStanding(transaction, nextFinish());
    });
    console.error(`Entered ${players} of ${size} results.`);
  }
  return {
    store,
    size,
    nextFinish,
    async [Symbol.asyncDispose](): Promise<void> {
      await store.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}

/** This and `rankByCounting` are the obvious queries, to compare with on the same index. */
function pageByOffset(
  store: ContestStore,
  league: string,
  offset: number,
  size: number,
): Promise<Standing[]> {
  return store
    .selectFrom("battlewords_standings")
    .selectAll()
    .where("league", "=", league)
    .orderBy("sort_key")
    .orderBy("id")
    .limit(size)
    .offset(offset)
    .execute();
}

async function rankByCounting(store: ContestStore, row: Standing): Promise<number> {
  const { ahead } = await store
    .selectFrom("battlewords_standings")
    .select(({ fn }) => fn.countAll<number>().as("ahead"))
    .where("league", "=", row.league)
    .where("sort_key", "<", row.sort_key)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}
