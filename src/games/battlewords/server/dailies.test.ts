import { expect, test, vi } from "vitest";
import { addDays } from "#engine/dates.ts";
import { device } from "#tests/support/battlewords/wire.ts";
import { serveHere } from "#tests/support/wire.ts";
import { options } from "../rules/options.ts";
import { makeDaily } from "./dailies.ts";
import * as lists from "./lexicons.ts";

/** A Wednesday. It opens at 10:00 UTC the day before, and closes at 12:00 UTC the day after. */
const DAILY = { kind: "daily", date: "2026-03-11" };
const OPENS = Date.parse("2026-03-10T10:00Z");
const CLOSES = Date.parse("2026-03-12T12:00Z");

async function serveAt(time, settings = {}) {
  const clock = { time };
  return Object.assign(await serveHere({ now: () => clock.time, ...settings }), { clock });
}

test("everyone has the same board on a date, and another the next day", async () => {
  const server = await serveAt(CLOSES - 1);
  const [one, other] = await Promise.all([device(server).sit(DAILY), device(server).sit(DAILY)]);
  expect(other.words).toEqual(one.words);
  expect(other.sees.table.view).toEqual(one.sees.table.view);
  expect((await device(server).sit({ ...DAILY, date: "2026-03-12" })).words).not.toEqual(one.words);
});

test("a board follows from the secret, and from nothing that the source holds", () => {
  const classic = lists.lexiconOf("classic");
  const boards = Array.from({ length: 5 }, (_, index) =>
    makeDaily(`secret ${index}`, DAILY.date, classic),
  );
  expect(makeDaily("secret 0", DAILY.date, classic)).toEqual(boards[0]);
  expect(new Set(boards.flatMap(({ words }) => words)).size).toBe(30);
  for (const board of boards) expect(options.parse(board).places).toHaveLength(6);
});

test("an edited word list changes no puzzle that has been asked for", async () => {
  const server = await serveAt(OPENS);
  const { words } = await device(server).sit(DAILY);
  await server.stop();

  const edited = new Map(lists.lexiconOf("classic"));
  for (const { text } of words) edited.delete(text);
  using spy = vi.spyOn(lists, "lexiconOf").mockReturnValue(edited);
  const later = await serveAt(CLOSES, { data: server.data });
  expect((await device(later).sit(DAILY)).words).toEqual(words);
  await device(later).sit({ ...DAILY, date: addDays(DAILY.date, 1) });
  expect(spy).toHaveBeenCalled();
});

test.each([
  [OPENS - 1, DAILY.date, { refusal: { code: "not-yet" } }],
  [OPENS, "2025-12-31", { refusal: { code: "no-such-date" } }],
  [OPENS, "2026-02-30", { refusal: { code: "malformed" } }],
  [CLOSES, DAILY.date, { unranked: "archived" }],
])("at %d, %s gives %j", async (time, date, answer) => {
  const ann = device(await serveAt(time));
  expect(await ann.ask("attempt", { contest: { ...DAILY, date } })).toMatchObject(answer);
});

test("a game that ends in its date's last moment is ranked, and still says so afterwards", async () => {
  const server = await serveAt(CLOSES - 1000);
  const ann = device(server);
  const game = await ann.sit(DAILY);
  await game.solve(1);
  server.clock.time = CLOSES - 1;
  await game.giveUp();
  server.clock.time = CLOSES + 60_000;
  expect((await ann.sit(DAILY)).attempt.unranked).toBeUndefined();
  expect((await ann.standings(DAILY)).you).toMatchObject({ rank: 1, millis: 999 });
});

test.each([
  ["stays open", (_, game) => game],
  ["is opened again", (ann) => ann.sit(DAILY)],
])("a game that ends after its date has is not ranked, if its page %s", async (_, resume) => {
  const server = await serveAt(CLOSES - 1000);
  const ann = device(server);
  const begun = await ann.sit(DAILY, { name: "Ann" });
  await begun.solve(1);
  server.clock.time = CLOSES;
  const game = await resume(ann, begun);
  expect(game.attempt.unranked).toBe(game === begun ? undefined : "too-late");
  for (const { text } of game.words.slice(1)) await game.play({ type: "guess", text });
  expect(game.sees.table.view.ending).toBe("all-solved");
  expect((await ann.sit(DAILY)).attempt.unranked).toBe("too-late");
  for (const kind of ["daily", "week"]) {
    expect((await ann.standings({ ...DAILY, kind })).players).toBe(0);
  }
});

test("a board that is opened in time and first touched in the archive is not ranked", async () => {
  const server = await serveAt(CLOSES - 1);
  const [ann, ben] = [device(server), device(server)];
  const [hers] = [await ann.sit(DAILY), await ben.sit(DAILY)];
  server.clock.time = CLOSES;
  await hers.solve();
  expect((await ann.standings(DAILY)).players).toBe(0);
  expect((await ben.sit(DAILY)).attempt.unranked).toBe("archived");
});

test("a week adds up Monday to Sunday", async () => {
  const server = await serveAt(0);
  const ann = device(server);
  for (const date of [0, 1, 7, 8].map((days) => addDays("2026-03-08", days))) {
    server.clock.time = Date.parse(date);
    await (await ann.sit({ kind: "daily", date })).solve();
  }
  const { you } = await ann.standings({ ...DAILY, kind: "week" });
  expect(you).toMatchObject({ score: 78, games: 2 });
});
