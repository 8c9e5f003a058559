// The sample is frozen. A new format gets a new sample; this one must still open.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { device } from "#tests/support/battlewords-wire.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { dial, serveHere } from "#tests/support/wire.ts";

const CHALLENGE = { kind: "challenge", id: "3BQ84DZK" };
const DAILY = { kind: "daily", date: "2026-03-11" };
const NUMBER8 = { room: "4c5d18281672612826e4", token: "F7ILtKvxCtDKqUqe36SQ47DiIA4fci6f" };

function serveSample() {
  const data = testFolder();
  copyFileSync(join(import.meta.dirname, "server-2.sqlite"), join(data, "rumpus.sqlite"));
  return serveHere({ data, now: () => Date.parse("2026-03-11T13:00Z") });
}

const namesIn = ({ rows }) => rows.map(({ rank, name, score }) => [rank, name, score]);

test("format 2: a challenge keeps its ID, its rows and its game in play", async () => {
  const server = await serveSample();
  expect(await device(server).share()).toMatchObject({ id: CHALLENGE.id, target: { score: 41 } });
  const ben = device(server, "ben-frozen-device-token-1");
  const game = await ben.sit(CHALLENGE);
  for (const { text } of game.words.slice(2)) await game.play({ type: "guess", text });
  expect(namesIn(await ben.standings(CHALLENGE))).toEqual([
    [1, "Ann", 59],
    [2, "Ben", 59],
  ]);
});

test("format 2: a daily keeps its board, its day and its week", async () => {
  const server = await serveSample();
  const ann = device(server, "ann-frozen-device-token-1");
  expect((await device(server).sit(DAILY)).words).toEqual((await ann.sit(DAILY)).words);
  for (const kind of ["daily", "week"]) {
    expect(namesIn(await ann.standings({ ...DAILY, kind }))).toEqual([[1, "Ann", 59]]);
  }
});

test("format 2: an online table of Number 8 keeps its seats", async () => {
  const { sees } = await dial(await serveSample(), NUMBER8);
  expect(sees.places.map(({ name }) => name)).toEqual(["Ann", "Lisa"]);
  expect(sees.table.waitingFor).toHaveLength(1);
});
