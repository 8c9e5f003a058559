import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { replay } from "#engine/journal.ts";
import { CODE_GRACE } from "#engine/room/seating/presence.ts";
import { PLODDER, race, raceKit } from "#tests/support/race.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { HAS_FILE_MODES, testFolder } from "#tests/support/test-folder.ts";
import { openStorage } from "../database/open.ts";
import { DatabaseStore } from "./database-store.ts";
import { Rooms } from "./rooms.ts";

const WAITING = { options: { goal: 4 }, places: [{ kind: "open" }], code: 7 };

async function onSqlite(games = []) {
  const storage = await openStorage({ data: testFolder() }, []);
  const { database } = storage;
  const store = new DatabaseStore(storage, games, Date.now);
  onTestFinished(() => database.destroy());
  const environment = testEnvironment({ store });
  return { database, store, environment, rooms: new Rooms([raceKit], environment) };
}

test("SQLite is set to survive a power cut", async () => {
  const { database } = await onSqlite();
  expect((await sql`PRAGMA journal_mode`.execute(database)).rows).toEqual([
    { journal_mode: "wal" },
  ]);
  expect((await sql`PRAGMA synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
});

test("changes made in one turn of the event loop share a commit, and each can conflict separately", async () => {
  const { database, rooms } = await onSqlite();
  const transactions = vi.spyOn(database, "transaction");
  const created = await Promise.all(
    [7, 7, 8].map((code) => rooms.create(raceKit, { name: "Ann" }, { ...WAITING, code })),
  );
  expect(created.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(transactions).toHaveBeenCalledTimes(1);
});

test("only the next revision is taken, and a failed commit stores nothing", async () => {
  const { store, rooms } = await onSqlite();
  const { value } = await rooms.create(raceKit, { name: "Ann" }, { ...WAITING, places: [PLODDER] });
  const room = await store.load(value.room);
  expect(await store.commit({ room: { ...room, revision: 3 } })).toBe("conflict");
  const [line] = await store.journal(room.table.id);
  await expect(store.commit({ room: { ...room, revision: 2 }, line })).rejects.toThrow("UNIQUE");
  expect(await store.load(value.room)).toEqual(room);
});

test("the stored journal replays to the stored state, and an unused room leaves memory", async () => {
  const { store, rooms } = await onSqlite();
  const { value } = await rooms.create(raceKit, { name: "Ann" }, { ...WAITING, places: [PLODDER] });
  const connection = await rooms.connect(value, () => {});
  const { id: table } = (await store.load(value.room)).table;
  await connection.request({ type: "move", id: "a", table, sequence: 0, move: { add: 0 } });
  await vi.waitFor(async () => expect(await store.journal(table)).toHaveLength(3));
  connection.close();
  await vi.waitFor(() => expect(rooms.loaded).toBe(0));
  const { state } = (await store.load(value.room)).table;
  expect(replay(race, await store.journal(table)).value).toEqual(state);
});

test("the code of a host who was present at a crash is still freed in time", async () => {
  const { environment, rooms } = await onSqlite();
  const { value } = await rooms.create(raceKit, { name: "Ann" }, WAITING);
  await rooms.connect(value, () => {});
  await rooms.settled();

  const restarted = new Rooms([raceKit], environment);
  await restarted.upkeep.expireCodes();
  expect(await restarted.heldCodes(raceKit)).toEqual([7]);
  environment.time += CODE_GRACE;
  await restarted.upkeep.expireCodes();
  expect(await restarted.heldCodes(raceKit)).toEqual([]);
});

test("a table's last move is stored with what its game records of it, or not at all", async () => {
  const onEnding = vi.fn().mockRejectedValueOnce(new Error("The disk is full"));
  const { store, rooms } = await onSqlite([{ kit: raceKit, onEnding }]);
  const plan = { options: { goal: 1 }, places: [PLODDER] };
  const { value } = await rooms.create(raceKit, { name: "Ann" }, plan);
  const connection = await rooms.connect(value, () => {});
  const { id: table } = (await store.load(value.room)).table;
  await connection.request({ type: "move", id: "a", table, sequence: 0, move: { add: 0 } });
  await vi.waitFor(async () => expect(await store.journal(table)).toHaveLength(3));
  const win = { type: "move", id: "b", table, sequence: 2, move: { add: 1 } };
  await connection.request(win);
  expect((await store.load(value.room)).table.sequence).toBe(2);
  await connection.request(win);
  connection.close();
  await rooms.settled();
  expect(onEnding.mock.calls.map(([room]) => room.table.outcome.winners)).toEqual([[0], [0]]);
});

test.runIf(HAS_FILE_MODES)(
  "only the server's user can read its database, whoever can read the folder",
  async () => {
    const data = testFolder();
    const { database } = await openStorage({ data }, []);
    onTestFinished(() => database.destroy());
    const modes = readdirSync(data).map((name) => statSync(join(data, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600]);
  },
);

const AGAINST_BOT = { options: { goal: 4 }, places: [PLODDER] };

test("a room whose view throws keeps nobody seated, and leaves memory", async () => {
  const { rooms } = await onSqlite();
  const { value: ticket } = await rooms.create(raceKit, { name: "Ann" }, AGAINST_BOT);
  const view = vi.spyOn(raceKit.game, "view").mockImplementation(() => {
    throw new Error("A fault in the rules");
  });
  onTestFinished(() => view.mockRestore());
  await expect(rooms.connect(ticket, () => {})).rejects.toThrow("A fault in the rules");
  await expect.poll(() => rooms.loaded).toBe(0);
});

test("a table with no way to upgrade is gone, a newer one must be asked for again, and both are kept", async () => {
  const served = { kit: raceKit };
  const { rooms } = await onSqlite([served]);
  const { value: ticket } = await rooms.create(raceKit, { name: "Ann" }, AGAINST_BOT);
  const stored = await rooms.find(ticket.room);
  const connectTo = (version) => {
    served.kit = { ...raceKit, game: { ...raceKit.game, version } };
    return rooms.connect(ticket, () => {});
  };
  expect(await connectTo(raceKit.game.version + 1)).toBeUndefined();
  await expect(connectTo(raceKit.game.version - 1)).rejects.toThrow("newer Rumpus");
  served.kit = raceKit;
  expect(await rooms.find(ticket.room)).toEqual(stored);
});

test("one game's route gives out no other game's journal", async () => {
  const { rooms } = await onSqlite();
  const { value: ticket } = await rooms.create(raceKit, { name: "Ann" }, AGAINST_BOT);
  const otherKit = { ...raceKit, game: { ...raceKit.game, id: "other" } };
  expect((await rooms.journal(raceKit, ticket)).refusal.code).toBe("not-over");
  expect((await rooms.journal(otherKit, ticket)).refusal.code).toBe("not-your-seat");
});

test("the journal of a game with far too many moves is not read", async () => {
  const { store, rooms } = await onSqlite();
  const { value: ticket } = await rooms.create(raceKit, { name: "Ann" }, AGAINST_BOT);
  const room = await store.load(ticket.room);
  const table = { ...room.table, sequence: 20_001, outcome: { winners: [0] } };
  await store.commit({ room: { ...room, revision: 2, table } });
  expect((await rooms.journal(raceKit, ticket)).refusal.code).toBe("too-long");
});

test("the server is told whose turn it is, and lets nobody without a seat watch", async () => {
  const { environment } = await onSqlite();
  const onTurn = vi.fn();
  const rooms = new Rooms([raceKit], { ...environment, onTurn });
  const { value: ticket } = await rooms.create(raceKit, { name: "Ann" }, WAITING);
  const send = vi.fn();
  expect(await rooms.connect({ ...ticket, token: "a guess" }, send)).toBeUndefined();
  expect(send).not.toHaveBeenCalled();

  await rooms.join(raceKit, { name: "Ben" }, WAITING.code);
  expect(onTurn.mock.calls).toMatchObject([[{ room: { id: ticket.room }, seats: [0, 1] }]]);
});
