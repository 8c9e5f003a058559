import { describe, expect, test, vi } from "vitest";
import { PLAIN_POLICY, person, race, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { accept, refuse } from "../result.ts";
import { TURN_GRACE } from "./pace/pace.ts";
import { Room } from "./room.ts";

const PEOPLE = [person("Ann", "ann's key"), person("Ben", "ben's key")];

/** `takeTurns` gives the events since it was last called. */
async function openRoom(plan = {}, policy = {}, game = race) {
  const kit = { ...raceKit, game, policy: { ...PLAIN_POLICY, ...policy } };
  const events = [];
  const environment = Object.assign(testEnvironment(), { onTurn: (event) => events.push(event) });
  const created = await Room.create(kit, environment, {
    options: { goal: 4 },
    places: PEOPLE,
    ...plan,
  });
  const room = new Room(kit, environment, created.value);
  const takeTurns = () => events.splice(0).map(({ seats, added }) => ({ seats, added }));
  return { environment, room, takeTurns, ann: sit(room, 0), ben: sit(room, 1) };
}

/** Ann is to move. */
async function midGame(policy = {}) {
  const game = await openRoom({}, policy);
  await game.ann.add(0);
  await game.ben.add(0);
  game.takeTurns();
  return game;
}

const DEALT = { seats: [0, 1], added: [0, 1] };
const ANNS_TURN = { seats: [0], added: [0] };
const BENS_TURN = { seats: [1], added: [1] };
const NOBODYS_TURN = { seats: [], added: [] };

describe("the turn event", () => {
  test("follows a game from its start, through each move and its end, to a rematch", async () => {
    const { ann, ben, takeTurns } = await openRoom({ awaitsStart: true });
    expect(takeTurns()).toEqual([]);
    for (const [step, event] of [
      [() => ann.ask("start"), DEALT],
      [() => ann.add(0), { seats: [1], added: [] }],
      [() => ben.add(0), ANNS_TURN],
      [() => ann.add(2), BENS_TURN],
      [() => ben.add(2), NOBODYS_TURN],
      [() => ben.ask("again"), DEALT],
    ]) {
      await step();
      expect(takeTurns()).toEqual([event]);
    }
  });

  test("comes when a Relaxed stand-in has played a turn, and the next is the same seat's", async () => {
    // Seat 1 has every turn, as after a skip at a table for two.
    const game = { ...race, waitingFor: () => [1], play: (state) => accept(state) };
    const relaxed = { bot: "plodder", recap: () => ({ turn: {} }) };
    const { environment, room, ann, takeTurns } = await openRoom(
      { pace: "relaxed" },
      { relaxed },
      game,
    );
    takeTurns();
    environment.time += TURN_GRACE;
    await ann.ask("stand-in", { seat: 1 });
    await room.idle();
    expect(takeTurns()).toEqual([BENS_TURN]);
  });

  test("comes for a room that is dealt as it is made, and for a new deal to the same seats", async () => {
    const { ann, ben, takeTurns } = await openRoom();
    expect(takeTurns()).toEqual([DEALT]);
    await ann.ask("again");
    await ben.ask("again");
    expect(takeTurns()).toEqual([DEALT]);
  });

  test("comes only once the commit is stored, and carries its record", async () => {
    const { environment, room, ann } = await midGame();
    const seen = [];
    environment.onTurn = (event) => seen.push(event.room, environment.store.load(room.record.id));
    await ann.add(1);
    expect(await Promise.all(seen)).toEqual([room.record, room.record]);
  });

  test("comes for the move of a bot that stands in for a slow player", async () => {
    const standIn = { leaving: "bot-takes-over", standIn: { bot: "plodder" } };
    const { environment, ben, takeTurns } = await midGame(standIn);
    environment.time += 75_000;
    await ben.ask("stand-in", { seat: 0 });
    await vi.waitUntil(() => ben.sees.table.view.total === 1);
    expect(takeTurns()).toEqual([BENS_TURN]);
  });

  test("takes the turn away when a player leaves and so ends the game", async () => {
    const { ben, takeTurns } = await midGame();
    await ben.ask("leave");
    expect(takeTurns()).toEqual([NOBODYS_TURN]);
  });

  test("does not come for a refusal, a failed commit, a duplicate, an absence or a restart", async () => {
    const { environment, room, ann, ben, takeTurns } = await midGame();
    expect(await ben.add(1)).toBe("not-your-turn");
    environment.store.failing = true;
    expect(await ann.add(1, { id: "once" })).toBe("not-saved");
    expect(takeTurns()).toEqual([]);

    environment.store.failing = false;
    await ann.add(1, { id: "once" });
    expect(await ann.add(1, { id: "once" })).toBe("repeated");
    ben.close();
    await room.settled();
    const restarted = new Room(raceKit, environment, await environment.store.load(room.record.id));
    sit(restarted, 1);
    await restarted.settled();
    expect(takeTurns()).toEqual([BENS_TURN]);
  });

  test("comes only on the server whose commit won", async () => {
    const { environment, room, ann, takeTurns } = await midGame();
    const onTurn = vi.fn();
    const other = new Room(raceKit, { ...environment, onTurn }, room.record);
    const otherTab = sit(other, 0);
    await other.settled();
    await ann.add(1);
    expect(await otherTab.add(2)).toBe("stale");
    expect(otherTab.sees.table.waitingFor).toEqual([1]);
    expect([takeTurns(), onTurn.mock.calls]).toEqual([[BENS_TURN], []]);
  });

  test("a listener that throws is reported, and the move still counts", async () => {
    const { environment, ann, ben } = await midGame();
    environment.onTurn = () => {
      throw new Error("The listener is broken");
    };
    expect(await ann.add(1)).toBe("accepted");
    expect([ben.sees.table.view.total, environment.errors.length]).toEqual([1, 1]);
  });
});

describe("the check of an ending", () => {
  /** Ben's next move wins, and waits for whatever `check` is resolved with. */
  async function aboutToEnd() {
    const game = await midGame();
    await game.ann.add(2);
    const [asked, check] = [Promise.withResolvers(), Promise.withResolvers()];
    game.environment.checkEnding = (change) => {
      asked.resolve(change);
      return check.promise;
    };
    return { ...game, check, asked: asked.promise };
  }

  test("holds back the ending, and is stored with it", async () => {
    const { environment, room, ben, check, asked } = await aboutToEnd();
    const stored = async () => (await environment.store.load(room.record.id)).table;
    const answered = ben.add(2);
    const { line } = await asked;
    expect([room.record.table.outcome, (await stored()).outcome]).toEqual([undefined, undefined]);
    check.resolve(accept({ unranked: "too-quick" }));
    await answered;
    expect(await stored()).toMatchObject({ sequence: line.sequence, unranked: "too-quick" });
  });

  test("can refuse the move, which then changes nothing", async () => {
    const { room, ben, check } = await aboutToEnd();
    const before = room.record;
    check.resolve(refuse("not-saved"));
    await ben.add(2);
    expect(room.record).toBe(before);
  });
});
