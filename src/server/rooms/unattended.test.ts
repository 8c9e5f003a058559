// A Relaxed table's bots, and what the table costs a server while nobody is at it.
import { expect, test, vi } from "vitest";
import { PLODDER, race, raceKit } from "#tests/support/race.ts";
import { testStorage } from "#tests/support/storage.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { DatabaseStore } from "./database-store.ts";
import { expireRooms, ROOM_LIFE } from "./expiry.ts";
import { Rooms } from "./rooms.ts";

const KIT = {
  ...raceKit,
  game: { ...race, setup: (...deal) => ({ ...race.setup(...deal), unready: [] }) },
};
const STUCK = { ...KIT, bot: () => () => new Promise(() => {}) };

async function openTable(pace, kit = KIT) {
  const storage = await testStorage();
  const store = new DatabaseStore(storage, [{ kit }], () => 0);
  const startServer = (kit = KIT) => {
    const environment = { ...testEnvironment({ store }), freshId: () => crypto.randomUUID() };
    return Object.assign(new Rooms([kit], environment), { errors: environment.errors });
  };
  const rooms = startServer(kit);
  const plan = { options: { goal: 99 }, places: Array(5).fill(PLODDER), pace };
  const ticket = (await rooms.create(kit, { name: "Ann" }, plan)).value;
  const { id: table } = (await store.load(ticket.room)).table;
  const connection = await rooms.connect(ticket, () => {});
  await connection.request({ type: "move", id: "a", table, sequence: 0, move: { add: 1 } });
  connection.close();
  const movers = async () => (await store.journal(table)).slice(1).map(({ seat }) => seat);
  return { database: storage.database, store, rooms, startServer, movers };
}

const unloaded = (...servers) =>
  vi.waitUntil(() => servers.every(({ loaded }) => loaded === 0), { timeout: 15_000, interval: 2 });

test("the room is in memory until its bots are done, and is then not even loaded to be checked", async () => {
  const { store, rooms, movers } = await openTable("relaxed");
  await unloaded(rooms);
  expect(await movers()).toEqual([0, 1, 2, 3, 4, 5]);
  const load = vi.spyOn(store, "load");
  await Promise.all([
    rooms.upkeep.resumeBots(),
    rooms.upkeep.runDueWork(),
    rooms.upkeep.expireCodes(),
  ]);
  expect(load).not.toHaveBeenCalled();
});

test("a run that was cut short is finished once, however many servers find it", async () => {
  const { store, rooms, startServer, movers } = await openTable("relaxed", STUCK);
  await rooms.stop();
  await unloaded(rooms);
  expect(await movers()).toEqual([0]);

  const servers = [startServer(), startServer(), startServer()];
  await Promise.all(servers.map((server) => server.upkeep.resumeBots()));
  await unloaded(...servers);
  expect(await movers()).toEqual([0, 1, 2, 3, 4, 5]);
  expect(await store.roomsWithBotsDue(10)).toEqual([]);
  expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
});

test("a Live table is never marked, and its bots wait for a player", async () => {
  const { store, rooms } = await openTable(undefined, STUCK);
  await unloaded(rooms);
  expect(await store.roomsWithBotsDue(10)).toEqual([]);
});

test("a Relaxed table that nobody uses expires like any other", async () => {
  const { database, rooms } = await openTable("relaxed");
  await unloaded(rooms);
  expect(await expireRooms(database, ROOM_LIFE)).toBe(0);
  expect(await expireRooms(database, ROOM_LIFE + 1)).toBe(1);
});
