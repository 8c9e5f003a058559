import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { freshId, Random } from "#engine/random.ts";
import { openModels } from "#games/number-warmer/server/models/models.ts";
import { servedNumberWarmer } from "#games/number-warmer/server/served.ts";
import { openStorage } from "#server/database/open.ts";
import { QueryCount } from "../query-count.ts";
import { testDatabaseConfig } from "../storage.ts";
import { testFolder } from "../test-folder.ts";

export const NOON = Date.parse("2026-03-11T12:00Z");

/** The opponent has opened with 7. */
export const VIEW = {
  tricky: false,
  first: 0,
  guesses: [{ seat: 0, number: 7, verdict: "FIRST GUESS" }],
};

export const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 1 });

/** A clock that moves only when a test moves it. */
export function manualClock() {
  const waits = new Set();
  let time = NOON;
  const clock = {
    queries: new QueryCount(),
    now: () => time,
    wait: (duration, stop) =>
      new Promise((resolve) => {
        const wait = { duration, due: time + duration, finish };
        function finish() {
          waits.delete(wait);
          resolve();
        }
        waits.add(wait);
        stop.addEventListener("abort", finish);
      }),
    /** Moves on in steps, so that whatever repeats has time to wait again. */
    async pass(duration, step = 250) {
      for (const end = time + duration; time < end; ) {
        time = Math.min(end, time + step);
        for (const wait of [...waits]) if (wait.due <= time) wait.finish();
        await clock.queries.idle();
      }
    },
    /** Waits until something starts a pause of this length, and then moves the clock past it. */
    async sitOut(duration) {
      await until(() => [...waits].some((wait) => wait.duration === duration));
      await clock.pass(duration);
    },
  };
  return clock;
}

/** One server's models. Two with the same `data` are two servers, or one that has restarted. */
export async function modelsOn(
  service,
  { env = {}, data = testFolder(), clock = manualClock() } = {},
) {
  const storage = await openStorage(await testDatabaseConfig(data), [servedNumberWarmer]);
  const database = clock.queries.watch(storage.database);
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const models = openModels({ database, env: { ...service.env, ...env }, log, ...clock });
  const ended = new AbortController();
  onTestFinished(async () => {
    ended.abort();
    await models.settled();
    await database.destroy();
  });
  function turn(model, { view = VIEW, stop = ended.signal, ...context } = {}) {
    const random = new Random({ seed: "ab".repeat(32) });
    const usual = { table: freshId(), sequence: 1, maker: "home" };
    return models.bot(model, "en")(view, random, stop, { ...usual, ...context });
  }
  return { ...models, turn, database, data, clock, logged };
}
