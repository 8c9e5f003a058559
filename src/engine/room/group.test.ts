import { describe, expect, test, vi } from "vitest";
import { person, raceKit } from "#tests/support/race.ts";
import { sit } from "#tests/support/sit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import { Room } from "./room.ts";
import { HOST_GRACE } from "./seating/seats.ts";

const kit = {
  ...raceKit,
  policy: {
    seats: { fewest: 2, most: 4 },
    start: "by-host",
    leaving: "bot-takes-over",
    rematch: "everyone",
    standIn: { bot: "plodder", roundOf: ({ total }) => total + 1 },
    host: { seatBots: true },
    reactions: ["cheer"],
    terms: ({ goal }) => ({ goal }),
  },
};
const BOT = { name: "Plodder", bot: "plodder" };
const guest = (name) => person(name, `${name}'s key`);
const names = ({ sees }) => sees.places.map(({ name }) => name);

/** Ann's four-seat lobby, with these guests in it. */
async function lobby(...guests) {
  const environment = testEnvironment();
  const created = await Room.create(kit, environment, {
    options: { goal: 4 },
    places: [guest("Ann")],
    invite: "come in",
  });
  const room = new Room(kit, environment, created.value);
  for (const name of guests) await room.join("come in", guest(name));
  const [ann, ben, cy] = [0, 1, 2].slice(0, guests.length + 1).map((seat) => sit(room, seat));
  await room.settled();
  const knock = async (name, invite = "come in") =>
    (await room.join(invite, guest(name))).refusal?.code ?? "seated";
  return { environment, room, knock, ann, ben, cy };
}

/** Ann is to move, then Ben, then Cy. */
async function midGame() {
  const group = await lobby("Ben", "Cy");
  await group.ann.ask("start");
  for (const each of [group.ann, group.ben, group.cy]) await each.add(0);
  return group;
}

async function finishedGame() {
  const group = await midGame();
  await group.ann.add(2);
  await group.ben.add(2);
  return group;
}

describe("the lobby", () => {
  test("an invite seats guests until the table is full", async () => {
    const { knock, ann } = await lobby("Ben", "Cy");
    expect(await knock("Eve", "let me in")).toBe("no-such-table");
    expect(await Promise.all([knock("Dee"), knock("Eve")])).toEqual(["seated", "table-full"]);
    expect(ann.sees).toMatchObject({ invite: "come in", terms: { goal: 4 }, table: undefined });
  });

  test("a guest whose name is taken gets a number, and a bot is refused", async () => {
    const { knock, ann } = await lobby("Ben");
    expect(await knock("BEN")).toBe("seated");
    expect(await ann.ask("seat-bot", { seat: 3, ...BOT, name: "A nn" })).toBe("name-taken");
    expect(names(ann)).toEqual(["Ann", "Ben", "BEN (2)", undefined]);
    expect(await ann.ask("clear-seat", { seat: 2, name: "BEN (2)" })).toBe("accepted");
  });

  test("a latecomer is told whether the game has begun or finished", async () => {
    expect(await (await midGame()).knock("Dee")).toBe("table-started");
    expect(await (await finishedGame()).knock("Dee")).toBe("table-finished");
  });

  test("only the host arranges seats and deals, and not alone", async () => {
    const { ann, ben } = await lobby("Ben");
    expect(await ben.ask("start")).toBe("not-the-host");
    expect(await ben.ask("seat-bot", { seat: 2, ...BOT })).toBe("not-the-host");
    expect(await ben.ask("clear-seat", { seat: 0, name: "Ann" })).toBe("not-the-host");
    expect(await ann.ask("seat-bot", { seat: 1, ...BOT })).toBe("seat-taken");
    expect(await ann.ask("seat-bot", { seat: 9, ...BOT })).toBe("seat-taken");
    expect(await ann.ask("seat-bot", { seat: 2, ...BOT, bot: "hal" })).toBe("no-such-bot");
    await ben.ask("leave");
    expect(await ann.ask("start")).toBe("too-few");
  });

  test("the deal closes up the seats, and each device follows its own", async () => {
    const { ann, cy } = await lobby("Ben", "Cy");
    await ann.ask("seat-bot", { seat: 3, ...BOT });
    await ann.ask("clear-seat", { seat: 1, name: "Ben" });
    await ann.ask("start");
    expect(names(ann)).toEqual(["Ann", "Cy", "Plodder"]);
    expect(cy.sees).toMatchObject({ seat: 1, held: [1], table: { view: { secret: "hand 1" } } });
    expect(await ann.ask("clear-seat", { seat: 1, name: "Cy" })).toBe("table-started");
  });

  test("a guest who is sent away hears nothing of whoever takes their seat", async () => {
    const { room, knock, ann, ben } = await lobby("Ben");
    await ann.ask("clear-seat", { seat: 1, name: "Ben" });
    await knock("Cy");
    expect(await ann.ask("clear-seat", { seat: 1, name: "Ben" })).toBe("stale");
    await ann.ask("start");
    expect(ben.messages.at(-1)).toEqual({ type: "no-seat" });
    expect(await ben.add(0, { table: room.record.table.id })).toBe("not-your-seat");
    expect(await ben.ask("look", { seat: 1 })).toBe("not-your-seat");
    expect(JSON.stringify(ben.messages)).not.toContain("hand 1");
  });

  test("the next person deals if the host leaves, or stays away", async () => {
    const { environment, room, ann, ben, cy } = await lobby("Ben", "Cy");
    await ann.ask("leave");
    expect(await ben.ask("seat-bot", { seat: 0, ...BOT })).toBe("accepted");
    ben.close();
    await room.settled();
    environment.time += HOST_GRACE - 1;
    expect(await cy.ask("start")).toBe("not-the-host");
    environment.time += 1;
    expect(await cy.ask("start")).toBe("accepted");
  });

  test("a table that everyone has left takes no guests", async () => {
    const { knock, ann } = await lobby();
    await ann.ask("leave");
    expect(await knock("Ben")).toBe("table-finished");
  });
});

describe("stand-ins", () => {
  test("a bot plays for someone who has stayed away, until they return", async () => {
    const { environment, room, ann, ben } = await midGame();
    ann.close();
    await room.settled();
    environment.time += 19_999;
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("not-away");
    environment.time += 1;
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("accepted");
    await vi.waitUntil(() => ben.sees.table.view.total === 1);
    expect(ben.sees.places[0]).toMatchObject({ kind: "person", standIn: true });

    const returned = sit(room, 0);
    await room.settled();
    expect(returned.sees.places[0].standIn).toBeUndefined();
    expect(returned.sees.table.standInRounds).toEqual({ 0: 1 });
    const hers = environment.store.lines.filter(({ seat }) => seat === 0);
    expect(hers.map(({ standIn }) => standIn)).toEqual([undefined, true]);
  });

  test("an open page is no shield for someone who never moves", async () => {
    const { environment, ben } = await midGame();
    environment.time += 74_999;
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("not-away");
    environment.time += 1;
    expect(await ben.ask("stand-in", { seat: 2 })).toBe("not-away");
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("accepted");
  });

  test("someone back from a break gets their full time, and the bot's move is dropped", async () => {
    const { environment, ann, ben } = await midGame();
    const thinking = Promise.withResolvers();
    environment.wait = () => thinking.promise;
    await ann.ask("stand-in", { seat: 0 });
    environment.time += 600_000;
    await ann.ask("back");
    thinking.resolve();
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("not-away");
    expect(ben.sees.table.view.total).toBe(0);
    expect(environment.errors).toEqual([]);
  });

  test("someone who has just reconnected gets their full time", async () => {
    const { environment, room, ann, ben } = await midGame();
    ann.close();
    await room.settled();
    environment.time += 600_000;
    sit(room, 0);
    await room.settled();
    expect(await ben.ask("stand-in", { seat: 0 })).toBe("not-away");
  });

  test("a bot takes over from someone who leaves, and the game goes on", async () => {
    const { ann, ben } = await midGame();
    await ann.ask("leave");
    await vi.waitUntil(() => ben.sees.table.view.total === 1);
    expect(ben.sees.places[0]).toMatchObject({ kind: "bot", name: "Ann", tookOver: true });
    expect(ben.sees.table.standInRounds).toBeUndefined();
    expect(await ben.add(1)).toBe("accepted");
  });
});

describe("a rematch", () => {
  test("waits for everyone", async () => {
    const { ann, ben, cy } = await finishedGame();
    await ann.ask("again");
    await ben.ask("again");
    expect(ann.sees).toMatchObject({ replays: 0, rematch: { by: [0, 1] } });
    await cy.ask("again");
    expect(ann.sees).toMatchObject({ replays: 1, tally: [0, 1, 0], table: { sequence: 0 } });
  });

  test("does not wait for those who have left or have a stand-in", async () => {
    const { environment, ann, ben } = await finishedGame();
    await ann.ask("again");
    await ben.ask("leave");
    environment.time += 75_000;
    expect(await ann.ask("stand-in", { seat: 2 })).toBe("accepted");
    expect(ann.sees.replays).toBe(1);
  });

  test("is forgotten if the only one who asked for it leaves", async () => {
    const { ann, ben } = await finishedGame();
    await ann.ask("again");
    await ann.ask("leave");
    expect(ben.sees.rematch).toBeUndefined();
  });
});

test("reactions are preset, and at most one a second from a seat", async () => {
  const { environment, ann, ben } = await midGame();
  expect(await ben.ask("react", { code: "any text at all" })).toBe("no-such-reaction");
  expect(await ben.ask("react", { code: "cheer" })).toBe("accepted");
  expect(ann.sees.places[1].reaction).toEqual({ code: "cheer", at: environment.time });
  expect(await ben.ask("react", { code: "cheer" })).toBe("too-soon");
  environment.time += 1000;
  expect(await ben.ask("react", { code: "cheer" })).toBe("accepted");
  expect(await ann.add(1, { sequence: 3 })).toBe("accepted");
});

test("a room whose policy has no stand-ins refuses a request for one", async () => {
  const environment = testEnvironment();
  const plan = { options: { goal: 4 }, places: [guest("Ann"), guest("Ben")] };
  const room = new Room(
    raceKit,
    environment,
    (await Room.create(raceKit, environment, plan)).value,
  );
  expect(await sit(room, 0).ask("stand-in", { seat: 1 })).toBe("not-a-party");
});

describe("a policy", () => {
  async function openRoom(policy, names = ["Ann", "Ben"]) {
    const other = { ...raceKit, policy: { ...raceKit.policy, ...policy } };
    const environment = testEnvironment();
    const plan = { options: { goal: 4 }, places: names.map(guest) };
    return new Room(other, environment, (await Room.create(other, environment, plan)).value);
  }

  test.each([
    ["back", {}, {}, "not-a-party"],
    ["react", { code: "cheer" }, {}, "not-a-party"],
    ["clear-seat", { seat: 1, name: "Ben" }, {}, "not-a-party"],
    ["seat-bot", { seat: 2, ...BOT }, { start: "by-host" }, "not-a-party"],
    ["send-away", {}, {}, "no-guest"],
    ["switch", { name: "hints", on: true }, {}, "no-such-switch"],
    ["again", {}, { rematch: "never" }, "one-game"],
  ])("that does not allow %s has it refused", async (type, fields, policy, code) => {
    expect(await sit(await openRoom(policy), 0).ask(type, fields)).toBe(code);
  });

  test("adds open seats up to its fewest, and takes no plan with more than its most", async () => {
    const seats = { fewest: 2, most: 2 };
    const { record } = await openRoom({ seats }, ["Ann"]);
    expect(record.places.map(({ kind }) => kind)).toEqual(["person", "open"]);
    await expect(openRoom({ seats }, ["Ann", "Ben", "Cy"])).rejects.toThrow("2 to 2 seats, not 3");
  });
});
