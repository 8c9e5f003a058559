import {
  breakIn,
  type Cost,
  type Load,
  measureLoad,
  openTables,
  quantile,
  type Venue,
} from "./load.ts";
import { startPeer } from "./peers.ts";
import { startRumpus } from "./rumpus.ts";

const STARTS = {
  rumpus: () => startRumpus(),
  boardgameIo: () => startPeer("boardgame-io"),
  colyseus: () => startPeer("colyseus"),
  colyseusTuned: () => startPeer("colyseus", "--tuned"),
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
    const venue = running.use(await STARTS[rival]());
    using tables = await openTables(venue, BUSY_TABLES);
    await breakIn(tables);
    entrants.push({ rival, venue, rounds: [] as Cost[] });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const { venue, rounds } of entrants) rounds.push(await playRound(venue, load));
  }
  const medians = entrants.map(({ rival, rounds }) => [rival, medianOf(rounds)]);
  return Object.fromEntries(medians);
}

/** At new tables, since boardgame.io's log of an endless game would slow it more and more. */
async function playRound(venue: Venue, load: Load): Promise<Cost> {
  using tables = await openTables(venue, BUSY_TABLES);
  return await measureLoad(venue, tables, load);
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
export async function weighIdleTable(rival: Rival): Promise<number> {
  await using venue = await STARTS[rival]();
  using _first = await openTables(venue, SETTLED_TABLES);
  const before = await settledMemory(venue);
  using _more = await openTables(venue, IDLE_TABLES);
  return ((await settledMemory(venue)) - before) / IDLE_TABLES;
}

/** Both runtimes hand freed pages back to the system a little after they collect. */
async function settledMemory(venue: Venue): Promise<number> {
  for (let collections = 0; collections < 2; collections++) {
    await venue.memoryBytes();
    await Bun.sleep(1000);
  }
  return venue.memoryBytes();
}
