import { expect, test } from "vitest";
import { PLODDER, person, raceKit } from "#tests/support/race.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { playerName } from "../../name.ts";
import { Room } from "../room.ts";

const namesIn = ({ places }) => places.map(({ name }) => name);

async function open(places) {
  const host = testEnvironment();
  const created = await Room.create(raceKit, host, { options: { goal: 4 }, places, code: 42 });
  return new Room(raceKit, host, created.value);
}

test.each([
  ["Ann", "Ann", "Ann (2)"],
  ["Ann", "aNN", "aNN (2)"],
  ["Mary Ann", "MaryAnn", "MaryAnn (2)"],
  ["Ann", "A\u200bnn", "A\u200bnn (2)"],
  ["Ann", "Ａｎｎ", "Ａｎｎ (2)"],
  ["Weiß", "WEISS", "WEISS (2)"],
  ["Ann (2)", "Ann (2)", "Ann (3)"],
  ["Ann", "Anna", "Anna"],
  ["Zoe", "Zoë", "Zoë"],
])("at %j's table, a guest called %j sits down as %j", async (host, guest, seated) => {
  const room = await open([person(host), { kind: "open" }]);
  expect(namesIn((await room.join(42, person(guest))).value)).toEqual([host, seated]);
});

test("people on one device are numbered in the order of their seats", async () => {
  const room = await open(["Ann", "Ben", "ann", "Ann"].map((name) => person(name)));
  expect(namesIn(room.record)).toEqual(["Ann", "Ben", "ann (2)", "Ann (3)"]);
});

test("a bot keeps its name, and the person named like it gets the number", async () => {
  const room = await open([person(PLODDER.name), PLODDER]);
  expect(namesIn(room.record)).toEqual([`${PLODDER.name} (2)`, PLODDER.name]);
});

test.each([
  ["Maximiliana Christabella", "Maximiliana Christab (2)"],
  ["Maximiliana Christi Anna", "Maximiliana Christi (2)"],
  [`a${"😀".repeat(11)}`, `a${"😀".repeat(9)} (2)`],
])("the long name %j is shortened to make room for its number", async (name, seated) => {
  const room = await open([person(name), person(name)]);
  expect(namesIn(room.record)).toEqual([name, seated]);
  expect(playerName.parse(seated)).toBe(seated);
});
