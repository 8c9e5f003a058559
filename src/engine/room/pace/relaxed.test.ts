import { describe, expect, test, vi } from "vitest";
import { PLAIN_POLICY, PLODDER, person, race, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { accept, refuse } from "../../result.ts";
import { MOST_UNATTENDED_MOVES } from "../bots/bot-turns.ts";
import { Room } from "../room.ts";
import { CODE_GRACE } from "../seating/presence.ts";
import { DEAL_GRACE, TURN_GRACE } from "./pace.ts";
import { MOST_SUMMARIES, MOST_TURNS } from "./recap.ts";

/** The race's opening "ready" stands for a summary, and every tenth step for the end of a round. */
const relaxed = {
  bot: "plodder",
  recap: (before, { total }) =>
    total === before.total ? {} : { turn: total, summary: total % 10 === 0 ? total : undefined },
};
const KIT = {
  ...raceKit,
  game: { ...race, acknowledgement: ({ unready }) => (unready.length ? { add: 0 } : undefined) },
  botPause: () => 800,
  policy: { ...PLAIN_POLICY, relaxed },
};
const HOSTED = {
  ...KIT,
  policy: {
    seats: { fewest: 2, most: 4 },
    start: "by-host",
    leaving: "bot-takes-over",
    rematch: "everyone",
    standIn: { bot: "plodder" },
    host: { seatBots: true },
    relaxed,
  },
};
const [ANN, BEN] = ["Ann", "Ben"].map((name) => person(name, `${name}'s key`));

async function open(places, { kit = KIT, goal = 99, ...plan } = {}) {
  const environment = Object.assign(testEnvironment(), {
    onTurn: vi.fn(),
    wait: vi.fn(() => new Promise(setImmediate)),
  });
  const full = { options: { goal }, places, pace: "relaxed", ...plan };
  const room = new Room(kit, environment, (await Room.create(kit, environment, full)).value);
  await room.runDueWork();
  await room.idle();

  /** Connects, does something and goes again, as a player with a moment to spare would. */
  async function visit(seat, act = (device) => device.sees) {
    const device = sit(room, seat);
    await room.settled();
    const result = await act(device);
    device.close();
    await room.idle();
    expect(environment.errors).toEqual([]);
    return result;
  }
  const add = async (seat, step) =>
    expect(await visit(seat, (device) => device.add(step))).toBe("accepted");
  const ask = (seat, ...request) => visit(seat, (device) => device.ask(...request));
  return { environment, room, visit, add, ask };
}

const turnsIn = ({ recap }) => recap?.entries.map(({ turn }) => turn);

test("nobody is shown as away, although the record knows who is", async () => {
  const { environment, room, visit } = await open([ANN, BEN]);
  environment.time += TURN_GRACE;
  expect(JSON.stringify(await visit(0))).not.toContain("away");
  expect(room.record.places[1].awaySince).toBeDefined();
});

test("a Live table of the same game stores and sends nothing of the Relaxed pace", async () => {
  const { room, visit, add, ask } = await open([ANN, BEN], { pace: undefined });
  await add(0, 0);
  const sent = JSON.stringify([room.record, await visit(0)]);
  expect(sent).not.toMatch(/pace|recap|waitedFor|waitingSince/);
  expect(room.record.table.state.unready).toEqual([1]);
  expect(await ask(0, "stand-in", { seat: 1 })).toBe("not-a-party");
});

test("the room acknowledges a summary for everyone, and only the turn after it is announced", async () => {
  const { environment, room } = await open([ANN, BEN, PLODDER]);
  const moves = environment.store.lines.slice(1);
  expect(moves).toMatchObject([0, 1, 2].map((seat) => ({ seat, move: { add: 0 } })));
  expect(room.record.table.standInMoves).toBeUndefined();
  expect(environment.onTurn.mock.calls.map(([{ added }]) => added)).toEqual([[0]]);
});

describe("the lobby", () => {
  test("a guest may deal once the host has been gone for a day, and do nothing else", async () => {
    const { environment, room, visit, ask } = await open([ANN, BEN], { kit: HOSTED });
    environment.time += DEAL_GRACE - 1;
    expect((await visit(1)).mayGuestsDeal).toBeUndefined();
    expect(await ask(1, "start")).toBe("not-the-host");
    environment.time += 1;
    expect((await visit(1)).mayGuestsDeal).toBe(true);
    expect(await ask(1, "clear-seat", { seat: 0, name: "Ann" })).toBe("not-the-host");
    expect(await ask(1, "start")).toBe("accepted");
    expect(room.record.table).toBeDefined();
  });

  test("the code expires but not the link, and a duel begins as soon as its guest sits", async () => {
    const plan = { code: 7, invite: "come in", awaitsStart: true };
    const { environment, room } = await open([ANN, { kind: "open" }], plan);
    environment.time += CODE_GRACE;
    expect((await room.join(7, BEN)).refusal.code).toBe("no-open-seat");
    expect((await room.join("come in", BEN)).value.table).toBeDefined();
  });

  test("a rematch waits for everyone, for however long, and starts a new recap", async () => {
    const { environment, room, add, ask } = await open([ANN, BEN], { kit: HOSTED, goal: 2 });
    await ask(0, "start");
    await add(0, 2);
    await ask(0, "again");
    environment.time += 10 * TURN_GRACE;
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("stale");
    expect(room.record.table.outcome).toBeDefined();
    await ask(1, "again");
    expect(room.record).toMatchObject({ replays: 1, recap: { entries: [] } });
  });
});

describe("bots", () => {
  test("move with nobody connected, and pause only for somebody who is", async () => {
    const { environment, room, visit } = await open([PLODDER, PLODDER, ANN]);
    const pauses = () => new Set(environment.wait.mock.calls.splice(0).map(([pause]) => pause));
    expect(room.record.table.state.total).toBe(2);
    expect(pauses()).toEqual(new Set([0]));
    await visit(2, (ann) => ann.add(1).then(() => room.idle()));
    expect(room.record.table.state.total).toBe(5);
    expect(pauses()).toEqual(new Set([800]));
  });

  test("stop when the last person leaves", async () => {
    const { room, ask } = await open([ANN, PLODDER], { kit: HOSTED });
    await ask(0, "start");
    await ask(0, "leave");
    await room.runDueWork();
    await room.idle();
    expect(room.record.table.state.total).toBe(0);
  });

  test("that never reach a person's turn stop by themselves", async () => {
    const game = { ...race, waitingFor: () => [0], play: (state) => accept({ ...state }) };
    const { room } = await open([PLODDER, ANN], { kit: { ...KIT, game } });
    expect(room.record.table.sequence).toBe(MOST_UNATTENDED_MOVES);
  });

  test("are paid for by the player who set them going, even after that player has gone", async () => {
    const { room } = await open([ANN, PLODDER, PLODDER, PLODDER]);
    const paidFor = [];
    const quota = {
      async charge({ line }) {
        if (paidFor.length === 3) return refuse("too-many-today");
        return accept(paidFor.push(line.seat));
      },
    };
    const ann = room.connect([0], () => {}, { quota });
    const { id: table, sequence } = room.record.table;
    await ann.request({ type: "move", id: "move", table, sequence, move: { add: 1 } });
    ann.close();
    await room.idle();
    expect(paidFor).toEqual([0, 1, 2]);
    expect(room.record.table.state.total).toBe(3);
  });
});

describe("the recap", () => {
  test("has the turns since one's own, until one's next, and a watcher gets none", async () => {
    const { room, visit, add } = await open([ANN, PLODDER, BEN]);
    await add(0, 2);
    expect(turnsIn(await visit(0))).toEqual([3]);
    expect(await visit(2)).toMatchObject({ recap: { isFromDeal: true, read: 0 } });
    expect(turnsIn(await visit(2))).toEqual([2, 3]);
    await add(2, 1);
    expect(turnsIn(await visit(0))).toEqual([3, 4]);
    expect(turnsIn(await visit(2))).toBeUndefined();
    expect(sit(room).sees.recap).toBeUndefined();
  });

  test("is made from the public view alone", async () => {
    const telling = { ...relaxed, recap: (before, after) => ({ turn: [before, after] }) };
    const kit = { ...KIT, policy: { ...PLAIN_POLICY, relaxed: telling } };
    const { room, add } = await open([ANN, BEN], { kit });
    await add(0, 1);
    expect(JSON.stringify(room.record.recap.entries.at(-1).turn)).toBe('[{"total":0},{"total":1}]');
  });

  test("shows the player who ended a round its summary", async () => {
    const { visit, add } = await open([ANN, BEN]);
    for (const seat of [0, 1, 0, 1, 0]) await add(seat, 2);
    expect((await visit(0)).recap.entries).toEqual([{ sequence: 7, seat: 0, summary: 10 }]);
  });

  test("is dismissed for one seat, and only as far as the game has gone", async () => {
    const { room, visit, add, ask } = await open([ANN, PLODDER, BEN]);
    await add(0, 1);
    expect(await ask(2, "read-recap", { sequence: 99 })).toBe("stale");
    expect(await ask(2, "read-recap", { table: "another" })).toBe("stale");
    expect(await sit(room).ask("read-recap")).toBe("only-watching");
    expect(await ask(2, "read-recap")).toBe("accepted");
    expect(await ask(2, "read-recap")).toBe("repeated");
    expect([(await visit(2)).recap.read, (await visit(0)).recap.read]).toEqual([5, 0]);
  });

  test.each([
    [200, 20],
    [900, MOST_SUMMARIES],
  ])("of %i missed turns keeps the latest, and %i summaries", async (goal, summaries) => {
    const game = { ...race, waitingFor: (state) => (state.total < goal ? [0] : [1]) };
    game.play = (state) => accept({ ...state, total: state.total + 1 });
    const { visit } = await open([PLODDER, ANN], { kit: { ...KIT, game }, goal: 9999 });
    const { entries, isPartial } = (await visit(1)).recap;
    expect(isPartial).toBe(true);
    expect(entries.filter(({ turn }) => turn)).toHaveLength(MOST_TURNS);
    expect(entries.filter(({ summary }) => summary).length).toBeGreaterThanOrEqual(summaries);
    expect(entries.length).toBeLessThanOrEqual(MOST_TURNS + MOST_SUMMARIES);
  });
});

describe("a stand-in", () => {
  test("may play after three days, which neither a visit nor a request restarts", async () => {
    const { environment, add, ask } = await open([ANN, BEN]);
    await add(0, 1);
    environment.time += TURN_GRACE - 1;
    expect(await ask(1, "read-recap")).toBe("accepted");
    expect(await ask(1, "again")).toBe("accepted");
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("not-away");
    environment.time += 1;
    expect(await ask(1, "stand-in", { seat: 1 })).toBe("not-away");
    expect(await ask(1, "stand-in", { seat: 0 })).toBe("stale");
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("accepted");
  });

  test("plays one turn, which is marked as a bot's, and the next waits three days again", async () => {
    const { environment, room, visit, add, ask } = await open([ANN, BEN], { goal: 4 });
    await add(0, 1);
    environment.time += TURN_GRACE;
    await ask(0, "stand-in", { seat: 1 });
    await add(0, 1);
    expect(room.record.table.state.total).toBe(3);
    expect(room.record.said).toBeUndefined();
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("not-away");
    const { entries } = (await visit(1)).recap;
    expect(entries.map(({ standIn }) => standIn)).toEqual([undefined, true, undefined]);
    await add(1, 1);
    expect(room.record).toMatchObject({ tally: [0, 1], standInWins: [0, 1] });
  });

  test("does not agree to a new game for its person", async () => {
    const { environment, room, add, ask } = await open([ANN, BEN]);
    const { id } = room.record.table;
    await add(0, 1);
    await ask(0, "again");
    environment.time += TURN_GRACE;
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("accepted");
    expect(room.record).toMatchObject({ table: { id }, rematch: { kind: "asked", by: [0] } });
  });

  test("does not take away the ending that its person has yet to see", async () => {
    const { environment, room, add, ask } = await open([ANN, BEN], { goal: 2 });
    await add(0, 2);
    await ask(0, "again");
    await add(0, 1);
    environment.time += TURN_GRACE;
    expect(await ask(0, "stand-in", { seat: 1 })).toBe("accepted");
    expect(room.record.previous.keptFor).toEqual([1]);
  });
});
