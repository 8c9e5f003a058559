import { expect, test, vi } from "vitest";
import { PLODDER, person, raceKit } from "#tests/support/race.ts";
import { ageSite, query, testStorage } from "#tests/support/storage.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { openSocket, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";
import { DatabaseStore } from "./database-store.ts";
import { expireRooms, ROOM_LIFE } from "./expiry.ts";
import { Rooms } from "./rooms.ts";

const PLAN = { options: { goal: 1 }, places: [person("Ben")] };

async function emptySite() {
  const storage = await testStorage();
  const { database } = storage;
  const store = new DatabaseStore(storage, [], () => environment.time);
  const environment = testEnvironment({ store });
  const rooms = new Rooms([raceKit], environment);
  return {
    environment,
    rooms,
    open: async (plan = {}) =>
      (await rooms.create(raceKit, { name: "Ann" }, { ...PLAN, ...plan })).value,
    expire: (stop = undefined) => expireRooms(database, environment.time, stop),
    journalled: async () =>
      (await database.selectFrom("journal").select("room_id").execute()).map((row) => row.room_id),
  };
}

test("a room is kept for exactly 90 days", async () => {
  const { environment, rooms, open, expire } = await emptySite();
  const ticket = await open();
  environment.time += 90 * 86_400_000;
  expect(await expire()).toBe(0);
  environment.time += 1;
  expect(await expire()).toBe(1);
  expect(await rooms.connect(ticket, () => {})).toBeUndefined();
});

test("the journals of all its games go with it, and no other's", async () => {
  const { environment, rooms, open, expire, journalled } = await emptySite();
  const old = await open({ places: [PLODDER] });
  const { id: table } = (await rooms.find(old.room)).table;
  const connection = await rooms.connect(old, () => {});
  await connection.request({ type: "move", id: "a", table, sequence: 0, move: { add: 1 } });
  await vi.waitFor(async () => expect(await journalled()).toHaveLength(3), 15_000);
  await connection.request({ type: "again", id: "b", table });
  connection.close();
  await rooms.settled();
  expect((await rooms.find(old.room)).replays).toBe(1);

  environment.time += ROOM_LIFE + 1;
  const young = await open();
  await expire();
  expect(await journalled()).toEqual([young.room]);
});

test("a visit starts the 90 days again", async () => {
  const { environment, rooms, open, expire } = await emptySite();
  const ticket = await open();
  environment.time += ROOM_LIFE;
  (await rooms.connect(ticket, () => {})).close();
  await rooms.settled();
  environment.time += ROOM_LIFE;
  expect(await expire()).toBe(0);
});

test("a tab that was open all that time is told that its seat is gone", async () => {
  const { environment, rooms, open, expire, journalled } = await emptySite();
  const ticket = await open();
  const { id: table } = (await rooms.find(ticket.room)).table;
  const send = vi.fn();
  const connection = await rooms.connect(ticket, send);
  await rooms.settled();
  environment.time += ROOM_LIFE + 1;
  await expire();
  await connection.request({ type: "move", id: "a", table, sequence: 0, move: { add: 1 } });
  expect(send).toHaveBeenCalledWith({ type: "no-seat" });
  expect(await journalled()).toEqual([]);
});

test("old rooms are found among many, unless the server is stopping", async () => {
  const { environment, open, expire, journalled } = await emptySite();
  const openMany = () => Promise.all(Array.from({ length: 250 }, () => open()));
  await openMany();
  environment.time -= ROOM_LIFE + 1;
  await openMany();
  environment.time += ROOM_LIFE + 1;
  expect(await expire(AbortSignal.abort())).toBe(0);
  expect(await expire()).toBe(250);
  expect(await journalled()).toHaveLength(250);
});

test("a start with the clock a year ahead deletes nothing, and 90 days of serving is logged", async () => {
  const first = await serveHere();
  const [{ ticket }] = await seatTwoPlayers(first);
  await first.stop();

  const ahead = await serveHere({ data: first.data, now: () => Date.now() + 365 * 86_400_000 });
  // Stopping waits for the search for old rooms.
  await ahead.stop();
  expect(await query(first, "SELECT id FROM rooms")).toEqual([{ id: ticket.room }]);
  expect(ahead.logged).toEqual([]);

  await ageSite(first, ROOM_LIFE + 1);
  const later = await serveHere({ data: first.data });
  await vi.waitUntil(() => later.logged.length > 0, 15_000);
  expect(later.logged.map((line) => JSON.parse(line))).toMatchObject([{ rooms: 1 }]);
  expect((await openSocket(later, ticket)).heard).toEqual([{ type: "no-seat" }]);
});
