import { expect, test } from "vitest";
import { upgradeJournal } from "./journal.ts";
import { upgradeGame } from "./room/record.ts";
import { upgrade } from "./upgrade.ts";

const format = {
  version: 3,
  upgrades: { 1: (text) => `${text} two`, 2: (text) => `${text} three` },
};

test.each([
  [1, "one two three"],
  [2, "one three"],
  [3, "one"],
])("a value of version %i goes through each later step, in order", (from, upgraded) => {
  expect(upgrade("one", from, format).value).toBe(upgraded);
});

test.each([
  ["newer", 4, format],
  ["too-old", 0, format],
  ["too-old", 1, { version: 3, upgrades: { 1: format.upgrades[1] } }],
  ["damaged", 1, { version: 2, upgrades: { 1: ({ list }) => list.length } }],
])("what cannot be upgraded is %s", (code, from, each) => {
  expect(upgrade("one", from, each).refusal).toEqual({ code });
});

const game = {
  id: "sums",
  version: 3,
  upgrades: { 1: { move: (add) => ({ add }) }, 2: { state: (total) => ({ total }) } },
};

test("a game's step leaves alone the parts that it does not name", () => {
  const room = { options: 9, table: { id: "t", version: 1, state: 5 } };
  expect(upgradeGame(room, game).value).toEqual({
    options: 9,
    version: 3,
    table: { id: "t", version: 3, state: { total: 5 } },
  });
});

test("a finished game that is kept for a player is upgraded with the next one", () => {
  const previous = { table: { version: 1, state: 4 }, keptFor: [1] };
  const room = { options: 9, table: { version: 1, state: 5 }, previous };
  expect(upgradeGame(room, game).value.previous).toEqual({
    table: { version: 3, state: { total: 4 } },
    keptFor: [1],
  });
});

test("each line of a journal is upgraded from its own version", () => {
  const lines = [
    { kind: "opening", state: 0 },
    { kind: "move", move: 1 },
    { kind: "move", version: 2, move: { add: 2 } },
  ];
  expect(upgradeJournal(lines, game).value).toEqual([
    { kind: "opening", version: 3, state: { total: 0 } },
    { kind: "move", version: 3, move: { add: 1 } },
    { kind: "move", version: 3, move: { add: 2 } },
  ]);
});
