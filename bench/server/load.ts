import type { Millis } from "#engine/game.ts";
import type { ServerProcess } from "./server-process.ts";

/** Seated players, each with a socket of their own. */
export interface Table {
  /** Returns the time from sending a move until every seat has seen it. */
  move(): Promise<Millis>;
  close(): void;
}

/** A running server under test, and a way to open tables on it. */
export interface BenchedServer extends Omit<ServerProcess, "url"> {
  openTable(): Promise<Table>;
}

export interface Load {
  /**
   * The time between one table's moves. At 0, it moves as soon as every seat has seen the last
   * move.
   */
  readonly gap: Millis;
  readonly warmUp: Millis;
  readonly measured: Millis;
}

export interface Cost {
  readonly moves: number;
  readonly cpuMicrosPerMove: number;
  readonly movesPerSecond: number;
  /** From sending a move until every seat has seen it. */
  readonly p50Ms: Millis;
  readonly p99Ms: Millis;
}

const OPENED_AT_ONCE = 20;
const WARM_UP_MOVES = 20_000;
/**
 * The other frameworks do not answer a refused move, so a timeout ends the run just as a refusal
 * does.
 */
const RESPONSE_TIMEOUT: Millis = 30_000;

export async function openTables(
  benched: Pick<BenchedServer, "openTable">,
  count: number,
): Promise<Table[] & Disposable> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await withTimeout(Promise.all(Array.from({ length }, benched.openTable)))));
  }
  return Object.assign(tables, {
    [Symbol.dispose]: () => {
      for (const table of tables) table.close();
    },
  });
}

/**
 * Plays enough moves for the JIT to compile the hot paths, which also leaves the games at different
 * stages. It counts moves and not seconds, so that a slow server is warmed up just as much.
 */
export async function warmUpServer(tables: readonly Table[]): Promise<void> {
  for (let moves = 0; moves < WARM_UP_MOVES; moves += tables.length) {
    await withTimeout(Promise.all(tables.map((table) => table.move())));
  }
}

/** Plays at every table at once. `cpuMicros` reads the processor time that is to be charged. */
export async function measureLoad(
  { cpuMicros }: Pick<BenchedServer, "cpuMicros">,
  tables: readonly Table[],
  { gap, warmUp, measured }: Load,
): Promise<Cost> {
  const waits: Millis[] = [];
  const end = performance.now() + warmUp + measured;

  async function play(table: Table): Promise<void> {
    for (let due = performance.now() + Math.random() * gap; due < end; due += gap) {
      if (due > performance.now()) await Bun.sleep(due - performance.now());
      if (performance.now() >= end) return;
      waits.push(await table.move());
    }
  }

  async function readAfter(wait: Millis): Promise<{ cpu: number; moves: number; at: Millis }> {
    await Bun.sleep(wait);
    return { cpu: await cpuMicros(), moves: waits.length, at: performance.now() };
  }

  const [from, to] = await withTimeout(
    Promise.all([readAfter(warmUp), readAfter(warmUp + measured), ...tables.map(play)]),
    warmUp + measured,
  );
  const moves = to.moves - from.moves;
  // This includes the moves that were still unanswered at the end, which may be the slowest.
  const timed = waits.slice(from.moves);
  return {
    moves,
    cpuMicrosPerMove: (to.cpu - from.cpu) / moves,
    movesPerSecond: (1000 * moves) / (to.at - from.at),
    p50Ms: quantile(timed, 0.5),
    p99Ms: quantile(timed, 0.99),
  };
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

function withTimeout<Value>(work: Promise<Value>, expected: Millis = 0): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error("A server left a player without an answer."));
    const timer = setTimeout(giveUp, expected + RESPONSE_TIMEOUT);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
