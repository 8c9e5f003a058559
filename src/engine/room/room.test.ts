import { describe, expect, test, vi } from "vitest";
import { PLODDER, person, race, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { replay } from "../journal.ts";
import { Room } from "./room.ts";
import { CODE_GRACE } from "./seating/presence.ts";
import { keptTable } from "./snapshot.ts";

const ANN = person("Ann", "ann's key");
const BEN = person("Ben", "ben's key");

async function openRoom(plan = {}, kit = raceKit) {
  const environment = testEnvironment();
  const created = await Room.create(kit, environment, {
    options: { goal: 4 },
    places: [ANN, BEN],
    ...plan,
  });
  return { environment, room: new Room(kit, environment, created.value) };
}

async function midGame() {
  const { environment, room } = await openRoom();
  const [ann, ben] = [sit(room, 0), sit(room, 1)];
  await Promise.all([ann.add(0), ben.add(0)]);
  return { environment, room, ann, ben };
}

describe("moves", () => {
  test("two seats that are both waited for can move at once", async () => {
    const { ann } = await midGame();
    expect(ann.sees.table).toMatchObject({ sequence: 2, waitingFor: [0] });
  });

  test("each seat is sent its own view, and no key or seed", async () => {
    const { ann, ben, room } = await midGame();
    expect([ann, ben].map(({ sees }) => sees.table.view.secret)).toEqual(["hand 0", "hand 1"]);
    const sent = JSON.stringify(ann.messages);
    for (const secret of ["hand 1", "key", room.record.table.state.seed]) {
      expect(sent).not.toContain(secret);
    }
  });

  test("nobody sees a move before it is committed", async () => {
    const { environment, ann, ben } = await midGame();
    const commit = environment.store.commit.bind(environment.store);
    const disk = Promise.withResolvers();
    const slow = vi
      .spyOn(environment.store, "commit")
      .mockImplementation((change) => disk.promise.then(() => commit(change)));
    const heard = ann.messages.length + ben.messages.length;
    const answer = ann.add(1);
    await vi.waitFor(() => expect(slow).toHaveBeenCalled());
    expect(ann.messages.length + ben.messages.length).toBe(heard);
    disk.resolve();
    expect(await answer).toBe("accepted");
    expect(ben.sees.table.view.total).toBe(1);
  });

  test.each([
    ["malformed", ({ ann }) => ann.add(7)],
    ["not-your-turn", ({ ben }) => ben.add(1)],
    ["not-your-seat", ({ ben }) => ben.add(1, { seat: 0 })],
    ["stale", ({ ann }) => ann.add(1, { table: "another" })],
    ["stale", ({ ann }) => ann.add(1, { sequence: 0 })],
    ["stale", ({ ann }) => ann.add(1, { sequence: 99 })],
    ["not-the-host", ({ ben }) => ben.ask("start")],
    ["not-your-seat", ({ ben }) => ben.ask("look", { seat: 0 })],
  ])("a request refused as %s changes nothing", async (code, ask) => {
    const game = await midGame();
    const stored = [...game.environment.store.rooms.values()];
    expect(await ask(game)).toBe(code);
    expect([...game.environment.store.rooms.values()]).toEqual(stored);
  });

  test("a move sent twice applies once, even after a restart", async () => {
    const { environment, room, ann, ben } = await midGame();
    expect(await ann.add(1, { id: "once" })).toBe("accepted");
    await ben.add(1);
    const restarted = new Room(raceKit, environment, await environment.store.load(room.record.id));
    expect(await sit(restarted, 0).add(1, { id: "once" })).toBe("repeated");
    expect(restarted.record.table.state.total).toBe(2);
  });

  test("a move made out of turn is not played when the turn comes round", async () => {
    const { ann, ben } = await midGame();
    const { sequence } = ben.sees.table;
    await ann.add(1);
    expect(await ben.add(1, { sequence })).toBe("stale");
  });

  test("a move that cannot be stored is refused, and play resumes after", async () => {
    const { environment, ann, ben } = await midGame();
    environment.store.failing = true;
    expect(await ann.add(1)).toBe("not-saved");
    expect(ben.sees.table.view.total).toBe(0);
    environment.store.failing = false;
    expect(await ann.add(2)).toBe("accepted");
    expect(ben.sees.table.view.total).toBe(2);
  });

  test("when two writers race, one move counts and the loser catches up", async () => {
    const { environment, room } = await openRoom({ places: [person("Ann")] });
    const twin = new Room(raceKit, environment, room.record);
    const [one, other] = [sit(room, 0), sit(twin, 0)];
    expect(await Promise.all([one.add(0), other.add(0)])).toEqual(["accepted", "stale"]);
    expect(other.sees.table.sequence).toBe(1);
  });

  test("the journal replays to the stored state, and a doctored one does not replay", async () => {
    const { environment, room, ann, ben } = await midGame();
    await ann.add(2);
    await ben.add(2);
    const { lines } = environment.store;
    expect(replay(race, lines).value).toEqual(room.record.table.state);
    expect(replay(race, lines.toSpliced(3, 1)).refusal.code).toBe("not-your-turn");
  });
});

describe("playing again", () => {
  test("after a game either player starts the next, with a new seed and the tally kept", async () => {
    const { ann, ben } = await midGame();
    await ann.add(2);
    await ben.add(2);
    const ended = ann.sees.table;
    expect(await Promise.all([ann.ask("again"), ben.ask("again")])).toEqual([
      "accepted",
      "accepted",
    ]);
    expect(ben.sees).toMatchObject({ tally: [0, 1], replays: 1, table: { sequence: 0 } });
    expect([ben.sees.rematch, ben.sees.previous]).toEqual([undefined, undefined]);
    expect(ben.sees.table.seedHash).not.toBe(ended.seedHash);
  });

  /** Ben has won, and Ann has dealt the next game. */
  async function dealtByAnn() {
    const game = await midGame();
    await game.ann.add(2);
    await game.ben.add(2);
    const ended = game.ben.sees.table;
    await game.ann.ask("again");
    return { ...game, ended };
  }

  test("the other player keeps the finished game until they ask too, even after a restart", async () => {
    const { environment, room, ann, ended } = await dealtByAnn();
    await ann.add(0);
    expect(keptTable(ann.sees)).toBeUndefined();
    expect(await ann.ask("again", { table: ended.id })).toBe("repeated");

    const ben = sit(
      new Room(raceKit, environment, await environment.store.load(room.record.id)),
      1,
    );
    expect(keptTable(ben.sees)).toEqual(ended);
    expect(await ben.ask("again", { table: ended.id })).toBe("accepted");
    expect(ben.sees).toMatchObject({ previous: undefined, replays: 1, table: { sequence: 1 } });
  });

  test("a program that never asks for a new game can simply play in it", async () => {
    const { ann, ben } = await dealtByAnn();
    expect(await ben.add(0)).toBe("accepted");
    expect(ann.sees.previous).toBeUndefined();
  });

  test("a shared device keeps nothing, since all its players have asked", async () => {
    const { room } = await openRoom({ places: [person("Ann"), person("Ben")] });
    const device = sit(room, 0, 1);
    for (const [turn, add] of [0, 0, 2, 2].entries()) await device.add(add, { seat: turn % 2 });
    await device.ask("again");
    expect(device.sees).toMatchObject({ tally: [0, 1], replays: 1, previous: undefined });
  });

  test("in mid-game the other player must agree", async () => {
    const { ann, ben } = await midGame();
    await ann.ask("again");
    expect(await ann.ask("again")).toBe("repeated");
    expect(ben.sees).toMatchObject({ rematch: { kind: "asked", by: [0] }, table: { sequence: 2 } });
    await ben.ask("again");
    expect(ann.sees).toMatchObject({
      rematch: undefined,
      replays: 1,
      tally: [0, 0],
      table: { sequence: 0 },
    });
  });

  test("a request can be declined, or taken back", async () => {
    const { ann, ben } = await midGame();
    await ann.ask("again");
    await ben.ask("decline");
    expect(ann.sees.rematch).toEqual({ kind: "declined", by: 1 });
    await ann.ask("again");
    await ann.ask("decline");
    expect(ben.sees.rematch).toBeUndefined();
    expect(await ben.ask("decline")).toBe("stale");
  });
});

describe("coming and going", () => {
  const WAITING = { places: [ANN, { kind: "open" }], code: 42, awaitsStart: true };

  test("a guest may join before the host starts, and that frees the code", async () => {
    const { room } = await openRoom(WAITING);
    const ann = sit(room, 0);
    await room.join(42, BEN);
    expect(ann.sees).toMatchObject({ code: undefined, table: undefined });
    expect(await ann.add(0)).toBe("not-started");
    await ann.ask("start");
    expect(ann.sees.table.sequence).toBe(0);
  });

  test("of two guests racing for one seat, the first gets it", async () => {
    const { room } = await openRoom(WAITING);
    const joins = await Promise.all([room.join(42, BEN), room.join(42, person("Cy", "cy"))]);
    expect(joins.map(({ ok }) => ok)).toEqual([true, false]);
    expect(room.record.places[1].name).toBe("Ben");
  });

  test("a host keeps the code while present, and for thirty minutes away", async () => {
    const { environment, room } = await openRoom(WAITING);
    const ann = sit(room, 0);
    await room.settled();
    environment.time += 3 * CODE_GRACE;
    ann.close();
    await room.settled();
    environment.time += CODE_GRACE - 1;
    await room.updatePresence();
    expect(room.record.code).toBe(42);
    environment.time += 1;
    expect((await room.join(42, BEN)).refusal.code).toBe("no-open-seat");
    await room.updatePresence();
    expect(room.record.code).toBeUndefined();
  });

  test("a dropped player is away, keeps the seat, and comes back", async () => {
    const { environment, room, ann, ben } = await midGame();
    ben.close();
    await room.settled();
    environment.time += 5000;
    await ann.add(1);
    expect(ann.sees.places[1]).toEqual({ kind: "person", name: "Ben", awayFor: 5000 });
    expect(await sit(room, 1).add(1)).toBe("accepted");
    expect(ann.sees.places[1].awayFor).toBeUndefined();
  });

  test("a return that could not be stored is noted with the next move", async () => {
    const { environment, room, ann, ben } = await midGame();
    ben.close();
    await room.settled();
    environment.store.failing = true;
    sit(room, 1);
    await room.settled();
    environment.store.failing = false;
    await ann.add(1);
    expect(ann.sees.places[1].awayFor).toBeUndefined();
  });

  test("a device with one seat always looks through it", async () => {
    const { ann } = await midGame();
    await ann.ask("look");
    expect(await ann.add(1)).toBe("accepted");
  });

  test("a player with two tabs is not away when one closes", async () => {
    const { room, ann } = await midGame();
    sit(room, 1).close();
    await room.settled();
    expect(ann.sees.places[1].awayFor).toBeUndefined();
  });

  test("leaving never loses a race with a move, and ends the game", async () => {
    const { ann, ben } = await midGame();
    expect(await Promise.all([ann.add(1), ben.ask("leave")])).toEqual(["accepted", "accepted"]);
    expect(ann.sees.places[1]).toEqual({ kind: "left", name: "Ben" });
    expect(await ben.add(1)).toBe("not-your-seat");
    expect(await ann.add(1)).toBe("player-left");
    expect(await ann.ask("again")).toBe("player-left");
  });

  test("a shared device shows no hand until it looks, and none again after a new deal", async () => {
    const { room } = await openRoom({ places: [person("Ann"), person("Ben")] });
    const device = sit(room, 0, 1);
    expect(device.sees.table.view.secret).toBeUndefined();
    await device.ask("look", { seat: 1 });
    expect(device.sees.table.view.secret).toBe("hand 1");
    expect(await device.add(0, { seat: 0 })).toBe("accepted");
    await device.ask("again");
    expect(device.sees.table).toMatchObject({ sequence: 0, view: { secret: undefined } });
  });
});

describe("bots", () => {
  test("a bot plays from its view, and what it says is kept", async () => {
    const bot = vi.fn(raceKit.bot("plodder"));
    const { room } = await openRoom({ places: [ANN, PLODDER] }, { ...raceKit, bot: () => bot });
    const ann = sit(room, 0);
    await ann.add(0);
    await vi.waitFor(() => expect(ann.sees.table.sequence).toBe(2));
    await ann.add(2);
    await vi.waitFor(() => expect(ann.sees.table.view.total).toBe(3));
    expect(ann.sees.said).toEqual({ seat: 1, sequence: 4, remark: { code: "plod" } });
    expect(bot.mock.lastCall[0]).toEqual({ total: 2, secret: "hand 1" });
    expect(bot.mock.lastCall[1].cursor.seed).not.toBe(room.record.table.state.seed);
  });

  test("a move that a bot is making is dropped by a pause, and made again after it", async () => {
    const bot = vi.fn(async () => ({ move: { add: 0 } }));
    const { environment, room } = await openRoom(
      { places: [ANN, PLODDER] },
      { ...raceKit, bot: () => bot },
    );
    const thinking = Promise.withResolvers();
    environment.wait = vi.fn(() => thinking.promise);
    const ann = sit(room, 0);
    room.pauseBots(true);
    expect(environment.wait.mock.calls.map(([, stop]) => stop.aborted)).toEqual([true]);
    thinking.resolve();
    await ann.add(0);
    expect([ann.sees.table.sequence, bot.mock.calls.length]).toEqual([1, 1]);
    room.pauseBots(false);
    await vi.waitFor(() => expect(ann.sees.table.sequence).toBe(2));
  });

  test("a stand-in's moves are recorded as such, and so is a win that it had a part in", async () => {
    const bot = vi.fn(async () => ({ move: { add: 1 } }));
    const { environment, room } = await openRoom(
      { places: [ANN, PLODDER] },
      { ...raceKit, bot: () => bot },
    );
    const commit = vi.spyOn(environment.store, "commit");
    const ann = sit(room, 0);
    async function lose(standIn) {
      await vi.waitFor(() => expect(ann.sees.table.sequence).toBe(1));
      await ann.add(0);
      bot.mockResolvedValueOnce({ move: { add: 1 }, standIn });
      await ann.add(1);
      await vi.waitFor(() => expect(ann.sees.table.view.total).toBe(2));
      await ann.add(1);
      await vi.waitFor(() => expect(ann.sees.table.outcome).toEqual({ winners: [1] }));
    }

    await lose(true);
    expect(ann.sees.table.standInMoves).toEqual([{ seat: 1, sequence: 4 }]);
    expect(ann.sees).toMatchObject({ tally: [0, 1], standInWins: [0, 1] });
    const marked = commit.mock.calls.filter(([{ line }]) => line?.standIn);
    expect(marked).toMatchObject([[{ line: { seat: 1, sequence: 4 } }]]);

    await ann.ask("again");
    await lose(undefined);
    expect(ann.sees.table.standInMoves).toBeUndefined();
    expect(ann.sees).toMatchObject({ tally: [0, 2], standInWins: [0, 1] });
  });

  test("a bot's answer to a game that has been restarted is dropped", async () => {
    const thoughts = [];
    const bot = (_view, _random, stop) => new Promise((answer) => thoughts.push({ answer, stop }));
    const { environment, room } = await openRoom(
      { places: [ANN, PLODDER] },
      { ...raceKit, bot: () => bot },
    );
    const ann = sit(room, 0);
    await ann.ask("again");
    expect(thoughts.map(({ stop }) => stop.aborted)).toEqual([true, false]);
    thoughts[0].answer({ move: { add: 0 } });
    await environment.wait();
    await room.settled();
    expect(ann.sees.table.sequence).toBe(0);
  });

  test("a bot whose move could not be stored tries again", async () => {
    const { environment, room } = await openRoom({ places: [person("Ann"), PLODDER] });
    environment.store.failing = true;
    const ann = sit(room, 0);
    await vi.waitFor(() => expect(environment.errors).not.toEqual([]));
    environment.store.failing = false;
    await vi.waitFor(() => expect(ann.sees.table.waitingFor).toEqual([0]));
  });
});
