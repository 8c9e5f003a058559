import { act, cleanup, render, screen, within } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Random } from "#engine/random.ts";
import { Room } from "#engine/room/room.ts";
import { playAtTable } from "#engine/table.ts";
import { button, dialog, hand, heading, press } from "#tests/support/number8/screens.tsx";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { countItems } from "#web/backup/merge.ts";
import { EMPTY_COPY } from "#web/copy/copy-file.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { standInBot } from "../../bots/medium.ts";
import { dealOf, scoreOf, todaysDeal } from "../../today/deal.ts";
import { localKit } from "../kit.ts";
import { savedData } from "../saved-data.ts";
import { dailyDeal, dealResults, mergeResults } from "./results.ts";
import { Today } from "./Today.tsx";

const TODAY = "2027-01-04";
const YESTERDAY = "2027-01-03";

const setDate = (date) => vi.setSystemTime(new Date(`${date}T12:00`));
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  setDate(TODAY);
});
afterEach(() => vi.useRealTimers());

async function open() {
  cleanup();
  await act(async () => render(<Today />));
}

const savedTable = async () => (await new LocalRoomStore(todaysDeal).current())?.table;
const savedSeed = async () => (await savedTable())?.state.round.cursor.seed;

/** Saves a date's deal as a closed page would have left it, after so many moves or at its end. */
async function saveDeal(date, moves = Infinity) {
  const places = ["Ann", "Ben", "Cy"].map((name, seat) =>
    seat === 0 ? { kind: "person", name } : { kind: "bot", name, bot: "stand-in" },
  );
  const plan = { options: { date }, places };
  const room = (await Room.create(localKit(todaysDeal), testEnvironment(), plan)).value;
  let { table } = room;
  while (!table.outcome && table.sequence < moves) {
    const { id, sequence, state } = table;
    const [seat] = todaysDeal.waitingFor(state);
    const { move } = await standInBot(todaysDeal.view(state, seat), new Random(state.round.cursor));
    const submitted = { id: `${sequence}`, table: id, sequence, seat, move };
    table = playAtTable(todaysDeal, table, submitted, 0).value.table;
  }
  await new LocalRoomStore(todaysDeal).commit({ room: { ...room, table } });
  return scoreOf(todaysDeal.view(table.state, 0));
}

test("it opens on the table, counts as begun from the first move, and survives a reload", async () => {
  await open();
  await button(/^Par (Out|Down|Stuck)/);
  expect(await savedSeed()).toBe(dealOf(TODAY).seed);
  expect(dailyDeal.progressOn(TODAY)).toBe("new");

  await press("Draw a card");
  await expect.poll(() => dailyDeal.progressOn(TODAY)).toBe("begun");
  await open();
  await heading(/Today’s deal/);
  expect(hand()).toHaveLength(11);
});

test("the first score stands, and playing again is practice with the same cards", async () => {
  const own = await saveDeal(TODAY);
  await open();
  await screen.findByRole("list", { name: "The past seven days" });
  await expect.poll(() => dealResults.find(TODAY)).toMatchObject({ own, par: expect.any(Object) });
  const first = dealResults.find(TODAY);
  expect(dailyDeal.progressOn(TODAY)).toBe("done");

  await press("Practice it");
  await heading(/Practice/);
  await press("Draw a card", /^Par /);
  expect((await dialog("Today’s deal")).textContent).toContain("Your first try stands");
  expect(await savedSeed()).toBe(dealOf(TODAY).seed);
  expect(dealResults.find(TODAY)).toEqual(first);
});

test("a first try stands although the clock that timed it was ahead", async () => {
  const own = { finish: "stuck", turns: 9, points: 200 };
  const first = { date: TODAY, table: "first", at: Date.now() + 3_600_000, own, par: own };
  dealResults.set(TODAY, first);
  await saveDeal(TODAY);
  await open();
  await screen.findByText(/Your first try stands/);
  expect(dealResults.find(TODAY)).toEqual(first);
});

test("a round that ended just as the page closed is recorded before the next day's is dealt", async () => {
  const own = await saveDeal(YESTERDAY);
  await open();
  await heading(/Today’s deal/);
  expect(await savedSeed()).toBe(dealOf(TODAY).seed);
  expect(dealResults.find(YESTERDAY).own).toEqual(own);
});

test("an unfinished deal of an earlier day is replaced only if the player says so", async () => {
  await saveDeal(YESTERDAY, 1);
  await open();
  expect((await dialog("Finish this one first?")).textContent).toContain("Sunday, January 3");
  await press("Finish it");
  await heading(/Jan 3/);
  expect(await savedSeed()).toBe(dealOf(YESTERDAY).seed);

  await open();
  await dialog("Finish this one first?");
  await press("Today’s deal");
  await heading(/Today’s deal/);
  expect(await savedSeed()).toBe(dealOf(TODAY).seed);
});

test("at midnight the ending stays, and offers the new deal", async () => {
  await saveDeal(TODAY);
  await open();
  const week = await screen.findByRole("list", { name: "The past seven days" });
  expect(within(week).getAllByRole("img", { name: "Not played" })).toHaveLength(6);
  setDate("2027-01-05");
  await press("Today’s deal");
  await heading(/Today’s deal/);
  expect(await savedSeed()).toBe(dealOf("2027-01-05").seed);
});

test("of two devices' tries the finished one stands, or else the earlier, in either order", () => {
  const own = { finish: "went-out", turns: 7, points: 0 };
  const begun = { date: TODAY, table: "a", at: 1, par: own };
  const finished = { date: TODAY, table: "b", at: 2, own };
  const practice = { date: TODAY, table: "c", at: 3, own: { ...own, turns: 4 } };
  for (const tries of [
    [begun, finished, practice],
    [practice, finished, begun],
  ]) {
    expect(tries.reduce(mergeResults)).toEqual({ ...finished, par: own });
  }
});

test("a backup counts a deal as a result only once it is finished", () => {
  const own = { finish: "went-out", turns: 7, points: 0 };
  const settings = new Map([
    [`${dealResults.name}:${YESTERDAY}`, { date: YESTERDAY, table: "a", at: 1, own }],
    [`${dealResults.name}:${TODAY}`, { date: TODAY, table: "b", at: 2 }],
  ]);
  const counts = countItems({ ...EMPTY_COPY.data, settings }, savedData);
  expect(counts).toContainEqual({ kind: "results", count: 1 });
});
