import { Database } from "bun:sqlite";
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { query, testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { post, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../app/cli/served-games.ts";
import { backUp } from "../backup/back-up.ts";
import { restore } from "../backup/restore.ts";
import { databaseFileIn } from "./data-folder.ts";
import { openStorage } from "./open.ts";

const RELEASED = "tests/formats/server-4.sqlite";

function releasedFolder() {
  const data = testFolder();
  copyFileSync(RELEASED, databaseFileIn(data));
  return data;
}

/** The files of a site in play, as a killed server leaves them. */
async function killedFolder() {
  const server = await serveHere({ data: releasedFolder() });
  await post(server, "host", { name: "Ann" });
  const data = testFolder();
  cpSync(server.data, data, { recursive: true });
  return data;
}

async function stoppedFolder() {
  const { data, stop } = await serveHere({ data: releasedFolder() });
  await stop();
  return data;
}

const cutTo = (size) => (file) => truncateSync(file, size(statSync(file).size));
const bytesIn = (data) =>
  [databaseFileIn(data), `${databaseFileIn(data)}-wal`].map(
    (file) => existsSync(file) && readFileSync(file, "hex"),
  );

describe("a lost database is not served, backed up or restored from, and is left as it is", () => {
  test.each([
    ["emptied", releasedFolder, cutTo(() => 0), "empty"],
    ["emptied beside its log", killedFolder, cutTo(() => 0), "empty"],
    ["cut to a byte", releasedFolder, cutTo(() => 1), "damaged"],
    ["cut to a page", releasedFolder, cutTo(() => 4096), "damaged"],
    ["cut inside its last page", releasedFolder, cutTo((size) => size - 100), "damaged"],
    ["cut short beside its log", killedFolder, cutTo(() => 40 * 4096), "damaged"],
    ["deleted after a stop", stoppedFolder, rmSync, "missing"],
    ["deleted beside its log", killedFolder, rmSync, "missing"],
  ])("%s", async (_, makeFolder, harm, state) => {
    const data = await makeFolder();
    harm(databaseFileIn(data));
    const before = bytesIn(data);
    const elsewhere = testFolder();
    await expect(serveHere({ data })).rejects.toThrow(`${databaseFileIn(data)} is ${state}`);
    await expect(backUp({ data }, SERVED_GAMES, join(elsewhere, "b"))).rejects.toThrow("damaged");
    await expect(restore(data, SERVED_GAMES, { data: elsewhere })).rejects.toThrow(
      /damaged|no back/,
    );
    expect([bytesIn(data), readdirSync(elsewhere)]).toEqual([before, []]);
  });

  test("a file whose tables were all in a log that has gone", async () => {
    const data = testFolder();
    const file = new Database(databaseFileIn(data));
    file.run("PRAGMA journal_mode = WAL");
    file.close();
    await expect(serveHere({ data })).rejects.toThrow("is damaged");
  });
});

test("a database whose rows no longer match its indexes is not backed up", async () => {
  const data = releasedFolder();
  const bytes = readFileSync(databaseFileIn(data));
  // A room's row has its ID and then its game.
  bytes.write("X", bytes.indexOf("1a2b1a54eb10f0e0b71fnumber8"));
  writeFileSync(databaseFileIn(data), bytes);
  const elsewhere = testFolder();
  await expect(backUp({ data }, SERVED_GAMES, join(elsewhere, "b"))).rejects.toThrow("No backup");
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("a site that was killed while its log was being copied into the file opens whole", async () => {
  const { data, stop } = await serveHere();
  const shortLength = statSync(databaseFileIn(data)).size;
  await query({ data }, "INSERT INTO settings VALUES ('big', $1)", ["x".repeat(100_000)]);
  const killed = testFolder();
  copyFileSync(`${databaseFileIn(data)}-wal`, `${databaseFileIn(killed)}-wal`);
  await stop();
  writeFileSync(
    databaseFileIn(killed),
    readFileSync(databaseFileIn(data)).subarray(0, shortLength),
  );

  await serveHere({ data: killed });
  const big = "SELECT length(value) AS length FROM settings WHERE name = 'big'";
  expect(await query({ data: killed }, big)).toEqual([{ length: 100_000 }]);
});

test("a first start that fails leaves no database, and the next one makes the site", async () => {
  const data = testFolder();
  const migrations = [["nonsense"]];
  await expect(serveHere({ data, games: [{ id: "race", migrations }] })).rejects.toThrow();
  writeFileSync(`${databaseFileIn(data)}.new`, "left by a killed process");
  expect((await post(await serveHere({ data }), "host", { name: "Ann" })).status).toBe(200);
});

test("a backup replaces an emptied database, but never a log that may hold moves", async () => {
  const [stopped, killed] = [await stoppedFolder(), await killedFolder()];
  for (const data of [stopped, killed]) truncateSync(databaseFileIn(data));
  await restore(RELEASED, SERVED_GAMES, { data: stopped });
  expect(await query({ data: stopped }, "SELECT count(*) AS n FROM rooms")).toEqual([{ n: 13 }]);
  const before = bytesIn(killed);
  await expect(restore(RELEASED, SERVED_GAMES, { data: killed })).rejects.toThrow("what is left");
  expect(bytesIn(killed)).toEqual(before);
});

test("a folder takes one server at a time, and no restoring while it serves", async () => {
  const first = await serveHere();
  const { data } = first;
  await expect(serveHere({ data })).rejects.toThrow(`Another Rumpus is using ${data}`);
  await expect(restore(RELEASED, SERVED_GAMES, { data })).rejects.toThrow("Another Rumpus");
  expect((await post(first, "host", { name: "Ann" })).status).toBe(200);
  await first.stop();
  expect((await post(await serveHere({ data }), "host", { name: "Ben" })).status).toBe(200);
});

test("a file is not upgraded while an older server, which takes no lock, has it open", async () => {
  const data = releasedFolder();
  const older = new Database(databaseFileIn(data));
  older.run("PRAGMA journal_mode = WAL");
  const version = () => older.query("SELECT version FROM formats WHERE owner = 'server'").get();
  expect(version()).toEqual({ version: 4 });
  await expect(openStorage({ data }, SERVED_GAMES)).rejects.toThrow("Stop that first");
  expect(version()).toEqual({ version: 4 });
  older.close();

  await testStorage(SERVED_GAMES, data);
  // The upgrade's lock is over, or this could not read.
  expect(await query({ data }, "SELECT millis FROM running_time")).toEqual([{ millis: 0 }]);
});

test("a file of a format that is refused keeps every byte", async () => {
  const data = releasedFolder();
  await query({ data }, "UPDATE formats SET version = 3 WHERE owner = 'server'");
  const before = bytesIn(data);
  await expect(serveHere({ data })).rejects.toThrow("before Rumpus 0.1.0");
  expect(bytesIn(data)).toEqual(before);
});
