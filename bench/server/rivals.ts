import {
  type BenchedServer,
  type Cost,
  type Load,
  measureLoad,
  openTables,
  quantile,
  warmUpServer,
} from "./load.ts";
import { startPeer, startSavingPeer } from "./peers.ts";
import { startRumpus } from "./rumpus.ts";

const STARTS = {
  rumpus: () => startRumpus(),
  boardgameIo: () => startPeer("boardgame-io"),
  colyseus: () => startPeer("colyseus"),
  colyseusTuned: () => startPeer("colyseus", "--tuned"),
  colyseusSqlite: startSavingPeer,
};

export type Rival = keyof typeof STARTS;
export const RIVALS = Object.keys(STARTS) as Rival[];

export const BUSY_TABLES = 100;
const SETTLED_TABLES = 200;
const IDLE_TABLES = 2000;

/** The servers take turns, so that whatever else the machine is doing slows each alike. */
export async function compareCosts(load: Load, turns: number): Promise<Record<Rival, Cost>> {
  await using running = new AsyncDisposableStack();
  const entrants = [];
  for (const rival of RIVALS) {
    const benched = running.use(await STARTS[rival]());
    using tables = await openTables(benched, BUSY_TABLES);
    await warmUpServer(tables);
    entrants.push({ rival, benched, rounds: [] as Cost[] });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const { benched, rounds } of entrants) rounds.push(await playRound(benched, load));
  }
  const medians = entrants.map(({ rival, rounds }) => [rival, medianOf(rounds)]);
  return Object.fromEntries(medians);
}

/**
 * Each round uses new tables, because boardgame.io slows down as the log of an endless game grows.
 */
async function playRound(benched: BenchedServer, load: Load): Promise<Cost> {
  using tables = await openTables(benched, BUSY_TABLES);
  return await measureLoad(benched, tables, load);
}

function medianOf(rounds: readonly Cost[]): Cost {
  const median = (figure: keyof Cost): number =>
    quantile(
      rounds.map((round) => round[figure]),
      0.5,
    );
  return {
    moves: median("moves"),
    cpuMicrosPerMove: median("cpuMicrosPerMove"),
    movesPerSecond: median("movesPerSecond"),
    p50Ms: median("p50Ms"),
    p99Ms: median("p99Ms"),
  };
}

/** How much a new process grows for each further table, with both players connected. */
export async function measureIdleTable(rival: Rival): Promise<number> {
  await using benched = await STARTS[rival]();
  using _first = await openTables(benched, SETTLED_TABLES);
  const before = await settledMemory(benched);
  using _more = await openTables(benched, IDLE_TABLES);
  return ((await settledMemory(benched)) - before) / IDLE_TABLES;
}

/** Both runtimes hand freed pages back to the system a little after they collect. */
async function settledMemory(benched: BenchedServer): Promise<number> {
  for (let collections = 0; collections < 2; collections++) {
    await benched.memoryBytes();
    await Bun.sleep(1000);
  }
  return benched.memoryBytes();
}
