import type { Report } from "../report.ts";
import { type Cost, type Load, measureLoad, openTables, warmUpServer } from "./load.ts";
import { installPeers } from "./peers.ts";
import { benchLists, benchRelaxed } from "./returning.ts";
import { BUSY_TABLES, compareCosts, measureIdleTable, RIVALS, type Rival } from "./rivals.ts";
import { buildIfNeeded, startRumpus } from "./rumpus.ts";
import { type OpenTable, openNumber8, openNumberWarmer, type Updates } from "./rumpus-tables.ts";
import { benchSchool } from "./school/school.ts";
import { measureTwoServers } from "./two-servers.ts";

const NAMES: Record<Rival, string> = {
  rumpus: "Rumpus",
  boardgameIo: "boardgame.io",
  colyseus: "Colyseus",
  colyseusTuned: "Colyseus, tuned",
  colyseusSqlite: "Colyseus, tuned, with SQLite",
};

const BUSY_ROUND: Load = { gap: 0, warmUp: 500, measured: 2000 };
const PACED_ROUND: Load = { ...BUSY_ROUND, gap: 100 };
const BUSY: Load = { gap: 0, warmUp: 500, measured: 8000 };
const LIVE: Load = { gap: 5000, warmUp: 2000, measured: 20_000 };

const BENCHES = {
  busy: benchBusy,
  paced: benchPaced,
  snapshots: benchSnapshots,
  memory: benchMemory,
  lists: benchLists,
  relaxed: benchRelaxed,
  crowd: benchCrowd,
  number8: benchNumber8,
  school: benchSchool,
  postgres: benchPostgres,
};

export type Part = keyof typeof BENCHES;
export const PARTS = Object.keys(BENCHES) as Part[];

export async function benchServer(parts: readonly Part[] = PARTS): Promise<Report> {
  await buildIfNeeded();
  await installPeers();
  const all: Report = { rows: {}, figures: {} };
  for (const part of parts) {
    console.error(`Measuring: ${part}`);
    const { rows, figures } = await BENCHES[part]();
    Object.assign(all.rows, rows);
    Object.assign(all.figures, figures);
  }
  return all;
}

async function benchBusy(): Promise<Report> {
  const busy = await compareCosts(BUSY_ROUND, 5);
  const targets = {
    boardgameIo: "at most 0.5×",
    colyseus: "under 1×",
    colyseusTuned: "at most 1.75×; aim: 1×",
    colyseusSqlite: "under 1×",
  };
  return {
    rows: compare("Busy", busy, targets),
    figures: { cpuMicrosPerMove: cpuOf(busy), moveToEverySeatMs: waitsOf(busy), busy },
  };
}

/**
 * In the busy test each server sets its own pace. Here they all get the same number of moves a
 * second.
 */
async function benchPaced(): Promise<Report> {
  const paced = await compareCosts(PACED_ROUND, 5);
  const targets = { colyseus: "under 1×", colyseusTuned: "under 1×", colyseusSqlite: "under 1×" };
  return {
    rows: compare("Paced", paced, targets),
    figures: { pacedCpuMicrosPerMove: cpuOf(paced), pacedMoveToEverySeatMs: waitsOf(paced), paced },
  };
}

/** What a move costs if the players are programs that do not ask for patches. */
async function benchSnapshots(): Promise<Report> {
  const busy = await measureRumpus(openNumberWarmer, BUSY_TABLES, BUSY, "snapshots");
  const paced = await measureRumpus(
    openNumberWarmer,
    BUSY_TABLES,
    { ...BUSY, gap: PACED_ROUND.gap },
    "snapshots",
  );
  const number8 = await measureRumpus(openNumber8, BUSY_TABLES, BUSY, "snapshots");
  return {
    rows: {
      "Whole snapshots: busy": { measured: describe(busy), target: "" },
      "Whole snapshots: paced": { measured: describe(paced), target: "" },
      "Whole snapshots: Number 8": { measured: describe(number8), target: "" },
    },
    figures: { snapshots: { busy, paced, number8 } },
  };
}

async function benchMemory(): Promise<Report> {
  const rows: Report["rows"] = {};
  const idleKbPerTable: Partial<Record<Rival, number>> = {};
  for (const rival of ["rumpus", "boardgameIo", "colyseus"] as const) {
    const kb = (await measureIdleTable(rival)) / 1000;
    idleKbPerTable[rival] = kb;
    const ratio = rival === "rumpus" ? "" : share(idleKbPerTable.rumpus as number, kb);
    rows[`Idle table: ${NAMES[rival]}`] = {
      measured: `${kb.toFixed(1)} kB${ratio}`,
      target: ratio && "at most 0.5×",
    };
  }
  return { rows, figures: { idleKbPerTable } };
}

async function benchCrowd(): Promise<Report> {
  const tables5000 = await measureRumpus(openNumberWarmer, 5000, LIVE);
  const tables500 = await measureRumpus(openNumberWarmer, 500, LIVE);
  const tables500SameRate = await measureRumpus(openNumberWarmer, 500, { ...LIVE, gap: 500 });
  return {
    rows: {
      "5,000 tables, every 5 s": { measured: describe(tables5000), target: "p99 under 50 ms" },
      "500 tables, every 5 s": { measured: describe(tables500), target: "" },
      "500 tables, every 0.5 s": { measured: describe(tables500SameRate), target: "" },
    },
    figures: { crowd: { tables5000, tables500, tables500SameRate } },
  };
}

async function benchNumber8(): Promise<Report> {
  const number8 = await measureRumpus(openNumber8, BUSY_TABLES, BUSY);
  return {
    rows: { "Number 8, four seats": { measured: describe(number8), target: "" } },
    figures: { number8 },
  };
}

async function benchPostgres(): Promise<Report> {
  const postgres = await measureTwoServers(BUSY_TABLES, BUSY);
  const database = `${postgres.databaseCpuMicrosPerMove.toFixed(0)} µs`;
  return {
    rows: {
      "Two servers, together": { measured: describe(postgres), target: "" },
      "Their PostgreSQL": { measured: database, target: "" },
    },
    figures: { postgres },
  };
}

async function measureRumpus(
  open: OpenTable,
  count: number,
  load: Load,
  updates?: Updates,
): Promise<Cost> {
  await using benched = await startRumpus(open, updates);
  using tables = await openTables(benched, count);
  await warmUpServer(tables);
  return await measureLoad(benched, tables, load);
}

function compare(
  title: string,
  costs: Record<Rival, Cost>,
  targets: Partial<Record<Rival, string>>,
): Report["rows"] {
  const rows = RIVALS.map((rival) => {
    const ratio = share(costs.rumpus.cpuMicrosPerMove, costs[rival].cpuMicrosPerMove);
    const measured = describe(costs[rival]) + (rival === "rumpus" ? "" : ratio);
    return [`${title}: ${NAMES[rival]}`, { measured, target: targets[rival] ?? "" }];
  });
  return Object.fromEntries(rows);
}

function cpuOf(costs: Record<Rival, Cost>): object {
  return Object.fromEntries(RIVALS.map((rival) => [rival, costs[rival].cpuMicrosPerMove]));
}

function waitsOf(costs: Record<Rival, Cost>): object {
  return Object.fromEntries(
    RIVALS.map((rival) => [rival, { p50: costs[rival].p50Ms, p99: costs[rival].p99Ms }]),
  );
}

function describe({ cpuMicrosPerMove, movesPerSecond, p50Ms, p99Ms }: Cost): string {
  const waits = `seen by all in p50 ${p50Ms.toFixed(1)} ms, p99 ${p99Ms.toFixed(1)} ms`;
  return `${cpuMicrosPerMove.toFixed(0)} µs, ${movesPerSecond.toFixed(0)} moves/s, ${waits}`;
}

function share(ours: number, theirs: number): string {
  return `; Rumpus ${(ours / theirs).toFixed(2)}×`;
}
