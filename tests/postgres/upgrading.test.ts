import { readFileSync } from "node:fs";
import { SQL } from "bun";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { query, testDatabaseConfig, testStorage } from "#tests/support/storage.ts";
import { post, serveHere } from "#tests/support/wire.ts";
import { makeCommand } from "../../src/app/cli/command.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";
import { addGameCommands } from "../../src/app/cli/subcommands.ts";

const REFUSAL = "A newer Rumpus has upgraded the database";

/** A later release, which has one more game. */
const later = (...steps) => [
  ...SERVED_GAMES,
  {
    id: "race",
    migrations: [["CREATE TABLE race_laps (n INT)"], ...steps],
  },
];

async function releasedSite() {
  const site = await testDatabaseConfig();
  await query(site, readFileSync("tests/formats/server-4.sql", "utf8"));
  return site;
}

/** A connection under the name that 0.1.0 gives its own. */
function connectAsRelease({ databaseUrl }) {
  const connection = new SQL(databaseUrl, { max: 1, connection: { application_name: "rumpus" } });
  onTestFinished(() => connection.close());
  return (text) => connection.unsafe(text).then((rows) => [...rows]);
}

test("after an upgrade, a running 0.1.0 can write to no table, and an administrator can", async () => {
  const site = await releasedSite();
  const asRelease = connectAsRelease(site);
  await asRelease("DELETE FROM battlewords_locks");
  await query(site, "CREATE TABLE name (belongs_to TEXT)");
  await testStorage(SERVED_GAMES, site.data);

  const tables = await query(
    site,
    "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'name'",
  );
  expect(tables.length).toBeGreaterThan(12);
  for (const { tablename } of tables) {
    await expect(asRelease(`DELETE FROM ${tablename}`), tablename).rejects.toThrow(REFUSAL);
  }
  await expect(asRelease("UPDATE servers SET seen_at = 0")).rejects.toThrow(REFUSAL);
  await expect(asRelease("INSERT INTO settings VALUES ('a', 'b')")).rejects.toThrow(REFUSAL);
  await query(site, "INSERT INTO settings VALUES ('a', 'b')");
  // Another program's table is left alone.
  await asRelease("DELETE FROM name");
});

test("a server that has been superseded stores nothing more, and knows it", async () => {
  const server = await serveHere();
  const newer = await testStorage(later(), server.data);
  expect((await post(server, "host", { name: "Ann" })).status).toBe(503);
  expect(await query(server, "SELECT id FROM rooms")).toEqual([]);
  expect(server.errors.join()).toContain(REFUSAL);
  await server.superseded;

  const addLap = ({ database }) => sql`INSERT INTO race_laps VALUES (1)`.execute(database);
  await addLap(newer);
  const newest = await testStorage(later(["UPDATE race_laps SET n = 2"]), server.data);
  await expect(addLap(newer)).rejects.toThrow(REFUSAL);
  await addLap(newest);
});

test("an upgrade that deadlocks with a running server lets it finish, and tries again", async () => {
  const site = await releasedSite();
  const asRelease = connectAsRelease(site);
  // Only the upgrade's connection checks for deadlocks, so it is the one that PostgreSQL aborts.
  await asRelease("BEGIN; SET LOCAL deadlock_timeout = '10min'; DELETE FROM settings");
  const upgrading = testStorage(SERVED_GAMES, site.data);
  const waiting = "SELECT 1 FROM pg_locks WHERE relation = 'settings'::regclass AND NOT granted";
  await vi.waitUntil(async () => (await asRelease(waiting)).length > 0, {
    timeout: 15_000,
    interval: 1,
  });
  await asRelease("DELETE FROM journal; DELETE FROM battlewords_locks; COMMIT");
  await upgrading;
  expect(await query(site, "SELECT 1 FROM journal")).toEqual([]);
  await expect(asRelease("DELETE FROM journal")).rejects.toThrow(REFUSAL);
});

test("a subcommand makes no site, and upgrades one only when no server is on it", async () => {
  const run = ({ databaseUrl }) =>
    addGameCommands(makeCommand(), SERVED_GAMES).parseAsync(
      ["battlewords", "find", "Nobody", "--database-url", databaseUrl],
      { from: "user" },
    );
  await expect(run(await testDatabaseConfig())).rejects.toThrow("holds no Rumpus site");

  const site = await releasedSite();
  await query(site, "UPDATE servers SET seen_at = extract(epoch FROM now() + '1 hour') * 1000");
  await expect(run(site)).rejects.toThrow("Upgrade the servers first");
  await query(site, "UPDATE servers SET seen_at = 0");
  await run(site);
  expect(await query(site, "SELECT 1 AS one FROM running_time")).toEqual([{ one: 1 }]);
});
