import { describe, expect, test } from "vitest";
import { PLAIN_POLICY, person, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { Room } from "./room.ts";

const ANN = person("Ann", "ann's key");
const BEN = person("Ben", "ben's key");
const CY = person("Cy", "cy's key");

async function openRoom(policy = {}, plan = {}) {
  const kit = { ...raceKit, policy: { ...PLAIN_POLICY, ...policy } };
  const environment = testEnvironment();
  const { value: record } = await Room.create(kit, environment, {
    options: { goal: 4 },
    places: [ANN, { kind: "open" }],
    invite: "come in",
    ...plan,
  });
  return { kit, environment, room: new Room(kit, environment, record) };
}

describe("a watcher", () => {
  test.each(["when-full", "by-host"])(
    "follows a %s room from its lobby to a rematch, and is sent no pass or secret",
    async (start) => {
      const { room } = await openRoom({ start }, { code: 7351 });
      const [ann, watcher] = [sit(room, 0), sit(room)];
      expect(ann.sees).toMatchObject({ code: 7351, invite: "come in" });
      await room.join("come in", BEN);
      const ben = sit(room, 1);
      await ann.ask("start");
      const { seed } = room.record.table.state;
      for (const add of [0, 2]) for (const each of [ann, ben]) await each.add(add);
      expect(watcher.sees.table).toMatchObject({ outcome: { winners: [1] }, view: { total: 4 } });
      await ann.ask("again");

      expect(watcher.sees).toMatchObject({ held: [], seat: undefined, replays: 1, tally: [0, 1] });
      expect(watcher.sees.previous.table.view).toEqual({ total: 4 });
      const sent = JSON.stringify(watcher.messages);
      for (const secret of ['"code"', "come in", "hand", "key", seed]) {
        expect(sent).not.toContain(secret);
      }
    },
  );

  test.each([
    ["move", { seat: 0, move: { add: 0 } }],
    ["look", { seat: 0 }],
    ["look", {}],
    ["switch", { name: "hints", on: true }],
    ["seat-bot", { seat: 1, name: "Plodder", bot: "plodder" }],
    ["clear-seat", { seat: 1, name: "Ben" }],
    ["stand-in", { seat: 0 }],
    ["react", { code: "cheer" }],
    ...["start", "again", "decline", "leave", "send-away", "back"].map((type) => [type, {}]),
  ])("is refused %s %j, which changes nothing", async (type, fields) => {
    const { room } = await openRoom({}, { places: [ANN, BEN] });
    const watcher = sit(room);
    expect(await watcher.ask(type, fields)).toBe("only-watching");
    await room.settled();
    expect(room.record.revision).toBe(1);
  });

  test("keeps no seat from being away", async () => {
    const { room } = await openRoom();
    const [ann, watcher] = [sit(room, 0), sit(room)];
    await room.settled();
    ann.close();
    await room.settled();
    expect(watcher.sees.places[0].awayFor).toBe(0);
  });
});

test("a removed guest whose server was behind is not shown the seat of someone who left", async () => {
  const { kit, environment, room } = await openRoom({ start: "by-host" });
  for (const guest of [BEN, CY]) await room.join("come in", guest);
  const elsewhere = new Room(kit, environment, room.record);
  const ben = sit(elsewhere, 1);
  await elsewhere.settled();
  const [ann, cy] = [sit(room, 0), sit(room, 2)];
  await ann.ask("clear-seat", { seat: 1, name: "Ben" });
  await ann.ask("start");
  await cy.ask("leave");
  expect(ann.sees.places[1]).toEqual({ kind: "left", name: "Cy" });

  await elsewhere.refresh();
  expect(ben.messages.at(-1)).toEqual({ type: "no-seat" });
  expect(JSON.stringify(ben.messages)).not.toContain("hand");
});
