import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { SQL } from "bun";
import { sql } from "kysely";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { openStorage } from "#server/database/open.ts";
import { query, testDatabaseConfig, testStorage } from "#tests/support/storage.ts";
import { startPostgres } from "../../tools/scratch-postgres.ts";

const FIRST = ["CREATE TABLE race_laps (laps INTEGER)", "INSERT INTO race_laps VALUES (1)"];
const SECOND = ["UPDATE race_laps SET laps = laps + 1"];
const race = (baseline, ...steps) => [{ id: "race", migrations: [baseline, ...steps] }];

test("an upgrade that fails changes nothing, and six servers at once upgrade once", async () => {
  const site = await testDatabaseConfig();
  await testStorage(race(FIRST), site.data);
  await expect(openStorage(site, race(FIRST, [...SECOND, "nonsense"]))).rejects.toThrow("syntax");
  await Promise.all(Array.from({ length: 6 }, () => testStorage(race(FIRST, SECOND), site.data)));
  expect(await query(site, "SELECT laps FROM race_laps")).toEqual([{ laps: 2 }]);
});

test("a database that cannot hold every name is refused", async () => {
  await using admin = new SQL(inject("postgres"), { max: 1 });
  await admin`CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'`;
  const databaseUrl = new URL("latin?max=1", inject("postgres")).href;
  await expect(openStorage({ databaseUrl }, [])).rejects.toThrow("is in LATIN1");
});

async function turnOnTls(postgres) {
  await using admin = new SQL(postgres.url, { max: 1 });
  const [{ data_directory: folder }] = await admin`SHOW data_directory`;
  const request =
    "req -x509 -nodes -newkey rsa:2048 -subj /CN=db.test -keyout server.key -out server.crt";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const { uid, gid } = statSync(folder);
  for (const file of ["server.key", "server.crt"]) {
    chownSync(join(folder, file), uid, gid);
    chmodSync(join(folder, file), 0o600);
  }
  await admin`ALTER SYSTEM SET ssl = on`;
  await postgres.crash();
  await postgres.start();
}

test("TLS is used if the database offers it, unless the settings say otherwise", async () => {
  const postgres = await startPostgres({ fsync: "off" });
  onTestFinished(postgres.remove);
  async function isEncrypted(settings = "") {
    const { database } = await openStorage({ databaseUrl: postgres.url + settings }, []);
    const own = sql`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
    return (await own.execute(database).finally(() => database.destroy())).rows[0].ssl;
  }
  expect(await isEncrypted()).toBe(false);
  await turnOnTls(postgres);
  expect([await isEncrypted(), await isEncrypted("?max=1")]).toEqual([true, true]);
  expect(await isEncrypted("?sslmode=disable")).toBe(false);
  vi.stubEnv("PGSSLMODE", "verify-full");
  await expect(isEncrypted()).rejects.toThrow(/self.signed/i);
});
