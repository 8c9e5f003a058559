import { strictEqual } from "node:assert";
import { findOwnRow, readLeaderboard } from "#games/battlewords/server/standings/leaderboard.ts";
import { makeCursor, type Standing } from "#games/battlewords/server/standings/paging.ts";
import { addStanding } from "#games/battlewords/server/standings/updates.ts";
import { leagueKey } from "#games/battlewords/server/tables.ts";
import type { Report } from "../report.ts";
import { CONTEST, type FilledLeague, fillLeague } from "./league.ts";
import { pageByOffset, rankByCounting } from "./naive.ts";

const LEAGUE = leagueKey(CONTEST);
const PAGE = 20;
const ROUNDS = 500;
const ROUNDS_PER_NAIVE = 25;

/** Each round asks about another row, so that no figure is one lucky key's. */
type Task = (round: number) => Promise<unknown>;

interface Measure {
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
  const [small, large] = [await measuresOf(thousand), await measuresOf(million)];
  const figures: Partial<Record<Name, Figures>> = {};
  const rows: Report["rows"] = {};
  for (const name of Object.keys(TITLES) as Name[]) {
    figures[name] = await compare(small[name], large[name]);
    rows[TITLES[name]] = { measured: describe(figures[name]), target: "at most 3× a thousand's" };
  }
  return { rows, figures };
}

async function measuresOf({
  store,
  size,
  nextFinish,
}: FilledLeague): Promise<Record<Name, Measure>> {
  const middle = await pageByOffset(store, LEAGUE, (size - ROUNDS) / 2, ROUNDS);
  const end = await pageByOffset(store, LEAGUE, size - ROUNDS, ROUNDS);
  const rowIn = (rows: Standing[], round: number): Standing => rows[round] as Standing;
  for (const row of [rowIn(middle, 0), rowIn(end, ROUNDS - 1)]) {
    const ours = await findOwnRow(store, LEAGUE, row.player);
    strictEqual(ours?.rank, await rankByCounting(store, row));
  }

  const pageAfter = (row?: Standing): Promise<unknown> =>
    readLeaderboard(store, CONTEST, { size: PAGE, after: row && makeCursor(row) });
  const rankIn = (rows: Standing[]): Measure => ({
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

/** Takes turns, so that whatever else the machine is doing slows each alike. */
async function compare(small: Measure, large: Measure): Promise<Figures> {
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

function median(times: readonly number[]): number {
  return times.toSorted((one, other) => one - other)[times.length >> 1] ?? Number.NaN;
}

function describe({ millionMs, millionOverThousand, naiveOverOurs }: Figures): string {
  const ours = `${millionMs.toFixed(2)} ms at a million, ${millionOverThousand.toFixed(1)}× a thousand's`;
  return naiveOverOurs ? `${ours}; naive takes ${naiveOverOurs.toFixed(0)}× as long` : ours;
}
