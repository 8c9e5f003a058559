import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { query, testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { serveHere } from "#tests/support/wire.ts";
import { databaseFileIn } from "../database/data-folder.ts";
import { DatabaseProbe, makeHealthCheck, RESULT_CACHE_TIME } from "./health.ts";

/** Asks as if the last answer had been given a while ago. */
function pollerOf({ url }) {
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  vi.spyOn(performance, "now").mockImplementation(() => realNow() + skipped);
  return async () => {
    skipped += RESULT_CACHE_TIME;
    const response = await fetch(`${url}/healthz`);
    return [response.status, await response.json()];
  };
}

const [HEALTHY, UNHEALTHY] = [
  [200, { ok: true }],
  [503, { ok: false }],
];

test.each(["rooms", "journal"])("/healthz fails with the table %s, and recovers", async (table) => {
  const server = await serveHere();
  const ask = pollerOf(server);
  expect(await ask()).toEqual(HEALTHY);
  await query(server, `ALTER TABLE ${table} RENAME TO gone`);
  expect(await ask()).toEqual(UNHEALTHY);
  expect(server.errors).not.toEqual([]);
  await query(server, `ALTER TABLE gone RENAME TO ${table}`);
  expect(await ask()).toEqual(HEALTHY);
  expect(await query(server, "SELECT id FROM rooms UNION SELECT line FROM journal")).toEqual([]);
});

describe.skipIf(inject("onPostgres"))("on SQLite", () => {
  /** A site of 350 rooms, all of them in the file and none in the log. */
  async function fullSite() {
    const data = testFolder();
    const storage = await testStorage([], data);
    const rooms = Array.from({ length: 350 }, (_, index) => {
      const id = `${1000 + index}`;
      return { id, game: "race", revision: 1, record: `room ${id}`.padEnd(1500) };
    });
    await storage.database.insertInto("rooms").values(rooms).execute();
    await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(storage.database);
    const probe = new DatabaseProbe(storage);
    const run = () => probe.run(new AbortController().signal);
    return { ...storage, file: databaseFileIn(data), probe, run };
  }

  /** Overwrites the page that holds a room, and returns a function that puts it back. */
  function corrupt(file, id) {
    const bytes = readFileSync(file);
    const page = Math.floor(bytes.indexOf(`room ${id}`) / 4096) * 4096;
    const write = (all) => writeFileSync(file, all, { flag: "r+" });
    write(Buffer.from(bytes).fill(0xff, page, page + 4096));
    return () => write(bytes);
  }

  test("polling reaches a corrupt page, and fails until it is repaired", async () => {
    const { file, run } = await fullSite();
    const repair = corrupt(file, 1250);
    await run();
    await run();
    for (let poll = 0; poll < 5; poll++) await expect(run()).rejects.toThrow("malformed");
    repair();
    await run();
  });

  test("a corrupt page that a player has met fails the very next check", async () => {
    const { file, database, probe, run } = await fullSite();
    const repair = corrupt(file, 1250);
    await run();
    const load = database.selectFrom("rooms").selectAll().where("id", "=", "1250").execute();
    probe.note(await load.catch((error) => error));
    await expect(run()).rejects.toThrow("malformed");
    repair();
    await run();
  });

  test("after a failed write, disk space for only a small one is not healthy", async () => {
    const { database, probe, run } = await fullSite();
    const { rows } = await sql`PRAGMA page_count`.execute(database);
    const limit = (pages) => sql`PRAGMA max_page_count = ${sql.lit(pages)}`.execute(database);
    await limit(rows[0].page_count + 4);
    await run();
    probe.note(new Error("The disk is full"));
    for (let poll = 0; poll < 2; poll++) await expect(run()).rejects.toThrow("full");
    await limit(1_000_000);
    await run();
  });

  // Windows lets nobody delete a database that is open.
  test.skipIf(process.platform === "win32")("a database deleted while serving fails", async () => {
    const { file, run } = await fullSite();
    rmSync(file);
    await expect(run()).rejects.toThrow("deleted");
  });
});

test("a database that hangs fails the check in two seconds, and is asked once a second at most", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const run = vi.fn(async () => {}).mockReturnValueOnce(new Promise(() => {}));
  const isHealthy = makeHealthCheck({ run }, () => {});
  const answers = Promise.all([isHealthy(), isHealthy()]);
  await vi.advanceTimersByTimeAsync(2000);
  expect([...(await answers), await isHealthy()]).toEqual([false, false, false]);
  expect(run).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(RESULT_CACHE_TIME);
  expect([await isHealthy(), await isHealthy()]).toEqual([true, true]);
  expect(run).toHaveBeenCalledTimes(2);
});
