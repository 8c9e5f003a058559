import { expect, test, vi } from "vitest";
import { PLODDER, person, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { Room } from "./room.ts";
import { isOnScreen } from "./seating/presence.ts";

const ANN = person("Ann", "ann's key");
const BEN = person("Ben", "ben's key");

/** One room, held by two servers that hear of each other's changes only when `tell` is called. */
async function onTwoServers(places = [ANN, BEN]) {
  const first = testEnvironment();
  const up = new Set([1, 2]);
  const { value: record } = await Room.create(raceKit, first, { options: { goal: 9 }, places });
  const rooms = [1, 2].map((self) => {
    const cluster = { self, isUp: (server) => up.has(server) };
    return new Room(raceKit, { ...first, cluster }, record);
  });
  async function tell() {
    for (const room of rooms) await room.settled();
    const { revision } = await first.store.load(record.id);
    for (const room of rooms) room.catchUp(revision);
    for (const room of rooms) await room.settled();
  }
  return { environment: first, up, one: rooms[0], two: rooms[1], tell };
}

const whoIsAway = ({ sees }) => sees.places.map(({ awayFor }) => awayFor !== undefined);

test("players on different servers are both here, and are told of no server", async () => {
  const { one, two, tell } = await onTwoServers();
  const [ann, ben] = [sit(one, 0), sit(two, 1)];
  await tell();
  await ann.add(0);
  await tell();
  expect([ann, ben].flatMap(whoIsAway)).not.toContain(true);
  expect(ben.sees.table.sequence).toBe(1);
  expect(JSON.stringify(ben.messages)).not.toContain("via");
});

test("a table is off screen only when every tab is hidden, and nobody else learns of it", async () => {
  const { one, two, tell } = await onTwoServers();
  const [ann, ...tabs] = [sit(one, 0), sit(one, 1), sit(two, 1), sit(two, 1)];
  await tell();
  const heard = ann.messages.length;
  const onScreen = [];
  for (const [tab, hidden] of [...tabs.map((each) => [each, true]), [tabs[1], false]]) {
    expect(await tab.ask("visibility", { hidden })).toBe("accepted");
    await tell();
    onScreen.push(isOnScreen(one.record.places[1]));
  }
  expect(onScreen).toEqual([true, true, false, true]);
  expect(ann.messages).toHaveLength(heard);
});

test("a hidden tab is not away, and a tab on a server that is down is not on screen", async () => {
  const { up, one, two, tell } = await onTwoServers();
  const [ann, hidden] = [sit(one, 0), sit(one, 1), sit(two, 1)];
  await hidden.ask("visibility", { hidden: true });
  await tell();
  up.delete(2);
  await ann.add(0);
  expect(one.record.places.map(isOnScreen)).toEqual([true, false]);
  expect(whoIsAway(ann)).toEqual([false, false]);
  expect(JSON.stringify(ann.messages)).not.toMatch(/screen|hidden/i);
});

test("a seat with a tab on each server is away only when both have closed", async () => {
  const { one, two, tell } = await onTwoServers();
  const [ann, ...tabs] = [sit(one, 0), sit(one, 1), sit(two, 1)];
  const away = [];
  for (const tab of tabs) {
    await tell();
    tab.close();
    await tell();
    away.push(whoIsAway(ann)[1]);
  }
  expect(away).toEqual([false, true]);
});

test("the players of a dead server go away, and a quiet room is not rewritten", async () => {
  const { one, two, up, tell } = await onTwoServers();
  const [ann] = [sit(one, 0), sit(two, 1)];
  await tell();
  const { revision } = one.record;
  await Promise.all([one.runDueWork(), two.runDueWork()]);
  expect([one.record.revision, two.record.revision]).toEqual([revision, revision]);
  up.delete(2);
  await one.runDueWork();
  expect(whoIsAway(ann)).toEqual([false, true]);
});

test("a move is not refused because its server has yet to hear of the one before", async () => {
  const { one, two, tell } = await onTwoServers();
  const [ann, ben] = [sit(one, 0), sit(two, 1)];
  await Promise.all([ann.add(0), ben.add(0)]);
  await tell();
  await ann.add(1);
  expect(await ben.add(1, { sequence: 3 })).toBe("accepted");
});

test("news that could not be fetched is fetched later", async () => {
  const { environment, one, two, tell } = await onTwoServers();
  const [ann, ben] = [sit(one, 0), sit(two, 1)];
  await tell();
  await ann.add(0);
  vi.spyOn(environment.store, "load").mockRejectedValueOnce(
    new Error("The database is restarting"),
  );
  two.catchUp(one.record.revision);
  await two.settled();
  expect(ben.sees.table.sequence).toBe(0);
  await two.runDueWork();
  expect(ben.sees.table.sequence).toBe(1);
});

test("a bot that both servers play moves once", async () => {
  const { environment, one, two } = await onTwoServers([ANN, PLODDER]);
  const tabs = [sit(one, 0), sit(two, 0)];
  await vi.waitFor(() => expect(tabs.map(({ sees }) => sees.table.sequence)).toEqual([1, 1]));
  expect(environment.store.lines.map(({ sequence }) => sequence)).toEqual([0, 1]);
  expect(environment.errors).toEqual([]);
});
