import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Command } from "commander";
import { expect, test } from "vitest";
import { testContestStore } from "#tests/support/battlewords/store.ts";
import { testDatabaseConfig } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { serveHere } from "#tests/support/wire.ts";
import { makeCommands } from "./commands.ts";
import { addContest } from "./contests.ts";
import { findEntry, finishEntry } from "./entries.ts";
import { leagueKey } from "./tables.ts";

const CHALLENGE = { kind: "challenge", id: "-dAb_123" };
const MONDAY = { kind: "daily", date: "2026-03-23" };
const SUNDAY = { kind: "daily", date: "2026-03-29" };

async function host() {
  const store = await testContestStore();

  async function finish(contest, player, name, score, millis = 61_950) {
    await addContest(store, { contest, kind: "shared", options: {}, madeAt: 0 });
    await store
      .insertInto("battlewords_entries")
      .values({ contest: leagueKey(contest), player, name, status: "playing", attempts: 1 })
      .execute();
    await finishEntry(store, { contest, player, score, millis, finishedAt: 0 });
  }

  async function run(...words) {
    let printed = "";
    const group = new Command()
      .exitOverride()
      .configureOutput({ writeOut: (text) => (printed += text), writeErr: () => {} });
    for (const command of makeCommands(async () => store)) {
      group.addCommand(command.copyInheritedSettings(group));
    }
    await group.parseAsync(words, { from: "user" });
    return printed;
  }

  await finish(CHALLENGE, "zoe", "Zoë Díaz", 40);
  await finish(CHALLENGE, "sam", "", 42, 600_000);
  await finish(MONDAY, "zoe", "Zoë Díaz", 30);
  await finish(SUNDAY, "zoe", "Zoë Díaz", 31);
  await finish(SUNDAY, "sam", "Sam", 35);
  return { store, finish, run };
}

const ROW = /[\da-f]{20}/g;
const hideRows = (text) => text.replace(ROW, "x".repeat(20));
const rowOf = (text, name) =>
  text
    .split("\n")
    .find((line) => line.includes(name))
    .match(ROW)[0];

test.each([
  "-dAb_123",
  " -dAb_123 ",
  "https://example.org/battlewords?game_id=-dAb_123&from=chat",
  "example.org/?game_id=-dAb_123.",
  "example.org/?game_id=-dAb_123_",
  "-dAb_123.",
])("a challenge is listed by %j", async (pasted) => {
  const { run } = await host();
  expect(hideRows(await run("list", pasted)).split("\n")).toEqual([
    "   Rank  Row                   Score      Time  Name",
    "      1  xxxxxxxxxxxxxxxxxxxx     42   10:00.0  (Anonymous)",
    "      2  xxxxxxxxxxxxxxxxxxxx     40    1:01.9  Zoë Díaz",
    "",
  ]);
});

test("one of our IDs is found in lower case, as its link is", async () => {
  const { finish, run } = await host();
  await finish({ kind: "challenge", id: "BCDF2345" }, "ada", "Ada", 44);
  expect(await run("list", "bcdf2345")).toMatch(/44 .*Ada/);
});

test("a date, or a link to one, lists its day or its week", async () => {
  const { run } = await host();
  expect(await run("list", "http://den:8108/battlewords/daily/2026-03-29")).toMatch(
    /35.*Sam\n.*31/,
  );
  expect(await run("list", "2026-03-25", "--week", "--top", "1")).toMatch(
    /61 .*Zoë Díaz\nThe top 1 of 2/,
  );
  expect(await run("list", "2026-03-25")).toBe("That leaderboard has no rows.\n");
});

test("a name is found on every leaderboard, whatever its case and accents", async () => {
  const { run } = await host();
  const lines = (await run("find", "ZOE", "diaz")).trim().split("\n");
  expect(lines.map((line) => line.slice(0, 18).trim())).toEqual([
    "Leaderboard",
    "challenge -dAb_123",
    "daily 2026-03-23",
    "daily 2026-03-29",
    "week 2026-03-23",
  ]);
  expect(await run("find", "%")).toBe(`No row's name holds "%".\n`);
});

test("a removed row is gone, and its player cannot rank again", async () => {
  const { store, run } = await host();
  const row = rowOf(await run("list", SUNDAY.date), "Zoë");
  expect(await run("remove", row.toUpperCase())).toBe(
    "Removed 1 result of Zoë Díaz from daily 2026-03-29.\n",
  );
  expect(await run("list", SUNDAY.date)).not.toContain("Zoë");
  expect(await run("list", SUNDAY.date, "--week")).toMatch(/ 30 .*Zoë/);
  expect(await findEntry(store, SUNDAY, "zoe")).toMatchObject({ status: "removed", name: "" });
});

test("removing a week's row removes its days, and nothing else", async () => {
  const { run } = await host();
  const row = rowOf(await run("list", SUNDAY.date, "--week"), "Zoë");
  expect(await run("remove", row)).toContain("2 results");
  expect((await run("find", "zoe")).match(ROW)).toHaveLength(1);
});

test("all of one player's rows can go, and a namesake's stay", async () => {
  const { finish, run } = await host();
  const row = rowOf(await run("list", CHALLENGE.id), "Zoë");
  await finish(CHALLENGE, "namesake", "Zoë Díaz", 20);
  expect(await run("remove", row, "--all")).toContain("3 results");
  expect((await run("find", "zoe")).match(ROW)).toHaveLength(1);
});

test("a name cannot send control characters to the terminal", async () => {
  const { finish, run } = await host();
  await finish(CHALLENGE, "eve", "Eve\x1b[2J\x9b1m\r\x07\u202e!", 1);
  const listed = await run("list", CHALLENGE.id);
  const found = await run("find", "eve");
  const exported = await run("export", CHALLENGE.id);
  for (const printed of [listed, found, exported, await run("remove", rowOf(found, "Eve"))]) {
    expect(printed).toContain("Eve [2J 1m !");
  }
});

test("an export goes to the screen or to a file", async () => {
  const { run } = await host();
  const csv = await run("export", SUNDAY.date, "--week");
  expect(csv).toBe(
    "\ufeffRank,Name,Score,Seconds,Games\r\n1,Zoë Díaz,61,123.9,2\r\n2,Sam,35,61.95,1\r\n",
  );
  expect(await run("export", SUNDAY.date, "--week", "--decimal-comma")).toContain(
    "1;Zoë Díaz;61;123,9;2\r\n",
  );
  const file = join(testFolder(), "week.csv");
  await run("export", SUNDAY.date, "--week", "--output", file);
  expect(readFileSync(file, "utf8")).toBe(csv);
  await expect(run("export", SUNDAY.date, "--output", join(file, "x"))).rejects.toThrow(
    "Cannot write",
  );
});

test.each([
  [["list", "Nowhere1"], "no challenge Nowhere1"],
  [["list", "2026-02-30"], "no such date"],
  [["list", "https://example.org/battlewords"], "a link that has one"],
  [["list", CHALLENGE.id, "--week"], "no week"],
  [["list", CHALLENGE.id, "--top", "0"], "whole number"],
  [["find", " "], "Give a name"],
  [["remove", "1"], "No row has that ID"],
])("%j says what is wrong", async (words, message) => {
  const { run } = await host();
  await expect(run(...words)).rejects.toThrow(message);
});

test("beside a running server, the real command reads an ID that looks like its own -d", async () => {
  const data = testFolder();
  await serveHere({ data });
  const words = ["src/app/cli/main.ts", "battlewords", "list", CHALLENGE.id, "--data", data];
  const env = { ...process.env, DATABASE_URL: (await testDatabaseConfig(data)).databaseUrl };
  await expect(promisify(execFile)(process.execPath, words, { env })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("This server has no challenge -dAb_123."),
  });
});
