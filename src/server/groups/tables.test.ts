import { expect, test, vi } from "vitest";
import { device } from "#tests/support/battlewords/wire.ts";
import { deal, makeFamily, storedRoom, winDuel } from "#tests/support/groups.ts";
import { ageSite, query, testStorage } from "#tests/support/storage.ts";
import { HASTY, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../app/cli/served-games.ts";
import { ROOM_LIFE } from "../rooms/expiry.ts";
import { Rooms } from "../rooms/rooms.ts";
import { IDLE_AFTER, MOST_TABLES } from "./tables.ts";
import { countWins, readWins, totalWins } from "./wins.ts";

const gameOf = async (member, id) => (await member.view()).games.find((game) => game.id === id);
const winsOf = async (member) => (await gameOf(member, "number-warmer")).wins;

test.each(["number8", "number-warmer"])("%s is dealt at once to everyone chosen", async (game) => {
  const server = await serveHere();
  const [ann, ben, cy] = (await makeFamily(server, ["Ann", "Ben", "Cy"])).members;
  const { room, seat } = await ann.ask("start", { game, members: [ben.id, ann.id] });
  expect(seat).toBe(1);
  const { sees } = await ben.sitAt({ room, seat: 0 });
  expect(sees).toMatchObject({ pace: "relaxed", places: [{ name: "Ben" }, { name: "Ann" }] });
  const isYourTurn = sees.table.waitingFor.includes(1);
  expect((await ann.overview()).tables).toMatchObject([{ room, stage: "playing", isYourTurn }]);

  const [table] = (await cy.view()).tables;
  expect(table).toEqual({
    game,
    room,
    pace: "relaxed",
    seats: [
      { name: "Ben", member: ben.id, hasTurn: !isYourTurn },
      { name: "Ann", member: ann.id, hasTurn: isYourTurn },
    ],
  });
  expect((await cy.post("player/ticket", { room, seat: 0 })).refusal.code).toBe("not-your-seat");
});

test("one member cannot send another away from a duel", async () => {
  const { members } = await makeFamily(await serveHere());
  const first = await members[0].sitAt(await deal("number-warmer", members));
  expect((await first.ask("send-away")).refusal.code).toBe("no-guest");
});

test("a member has the same character at every table, whichever seat is theirs", async () => {
  const [ann, ben] = (await makeFamily(await serveHere())).members;
  const avatarsOf = async (players) => {
    const { sees } = await players[0].sitAt(await deal("number8", players));
    return sees.places.map(({ avatar }) => avatar);
  };
  expect(await avatarsOf([ann, ben])).toEqual(["homer", "marge"]);
  expect(await avatarsOf([ben, ann])).toEqual(["marge", "homer"]);
});

test("a member's tables come first, beginning with those that wait for them", async () => {
  const [ann, ben, cy] = (await makeFamily(await serveHere(), ["Ann", "Ben", "Cy"])).members;
  const rooms = [];
  for (const mover of [0, 1]) {
    const { room } = await deal("number-warmer", [ann, ben]);
    const { state } = (await storedRoom(ann.server, room)).table;
    if (state.first !== mover) {
      const other = await [ann, ben][state.first].sitAt({ room, seat: state.first });
      await other.guess((state.mystery % 100) + 1);
    }
    rooms.push(room);
  }
  const theirs = await ann.ask("start", { game: "number8", members: [ben.id, cy.id] });
  expect(theirs.seat).toBeUndefined();
  expect((await ann.view()).tables.map(({ room }) => room)).toEqual([...rooms, theirs.room]);
});

test("each member's last line-up is offered again, less whoever has gone", async () => {
  const [ann, ben, cy] = (await makeFamily(await serveHere(), ["Ann", "Ben", "Cy"])).members;
  const lineUp = async (member, game) => (await gameOf(member, game)).lineUp;
  expect(await lineUp(ben, "number8")).toEqual({
    members: [ben.id, ann.id, cy.id],
    pace: "relaxed",
  });
  const { room } = await deal("number-warmer", [ann, cy], { pace: "live" });
  expect((await ann.sitAt({ room, seat: 0 })).sees.pace).toBe("live");
  expect(await lineUp(ann, "number-warmer")).toEqual({ members: [ann.id, cy.id], pace: "live" });
  expect((await lineUp(cy, "number-warmer")).members).toEqual([cy.id, ann.id]);
  await cy.ask("leave");
  expect((await lineUp(ann, "number-warmer")).members).toEqual([ann.id, ben.id]);
});

test("a line-up that cannot play stores nothing", async () => {
  const server = await serveHere();
  const [ann, ben, cy] = (await makeFamily(server, ["Ann", "Ben", "Cy"])).members;
  const [eve] = (await makeFamily(server, ["Eve"])).members;
  const answers = [
    await deal("number8", [ann]),
    await deal("number8", [ann, ann]),
    await deal("number8", [ann, eve]),
    await deal("number-warmer", [ann, ben, cy]),
    await deal("battlewords", [ann]),
  ];
  expect(answers.map(({ refusal }) => refusal.code)).toEqual([
    "too-few",
    "malformed",
    "no-such-member",
    "too-many-players",
    "no-such-game",
  ]);
  expect(await query(server, "SELECT id FROM rooms")).toEqual([]);
});

test("only so many tables are in play at once, and finishing one makes room", async () => {
  const server = await serveHere();
  const { members } = await makeFamily(server);
  const start = () => deal("number-warmer", members);
  const answers = await Promise.all(Array.from({ length: MOST_TABLES + 2 }, start));
  const refused = answers.flatMap(({ refusal }) => refusal?.code ?? []);
  expect(refused).toEqual(["too-many-tables", "too-many-tables"]);
  expect(await query(server, "SELECT key FROM seats")).toHaveLength(2 * MOST_TABLES);
  await winDuel(members, answers.find(({ room }) => room).room, 0);
  expect((await start()).status).toBe(200);
});

test("tables that nobody plays at stop holding the family up, and come back when somebody does", async () => {
  const server = await serveHere();
  const [ann, ben, cy] = (await makeFamily(server, ["Ann", "Ben", "Cy"])).members;
  const start = () => ann.ask("start", { game: "number8", members: [ben.id, cy.id] });
  const [{ room }] = await Promise.all(Array.from({ length: MOST_TABLES }, start));
  await server.stop();
  await ageSite(server, IDLE_AFTER);
  ann.server = await serveHere({ data: server.data });
  ben.server = ann.server;

  expect((await ann.view()).tables).toEqual([]);
  expect((await start()).status).toBe(200);
  expect((await ben.overview()).tables).toHaveLength(MOST_TABLES + 1);
  await ben.sitAt({ room, seat: 0 });
  await expect.poll(async () => (await ann.view()).tables).toHaveLength(2);
});

test("starting a game reads no finished one twice, though nobody opens the family's page", async () => {
  const { members } = await makeFamily(await serveHere());
  const startAndLeave = async () =>
    (await members[0].sitAt(await deal("number-warmer", members))).ask("leave");
  for (let games = 0; games < 4; games++) await startAndLeave();
  using read = vi.spyOn(Rooms.prototype, "read");
  await startAndLeave();
  expect(read).toHaveBeenCalledOnce();
});

test("an address may have only so many tables read for it in a minute", async () => {
  const { members } = await makeFamily(await serveHere({ env: { LIMIT_SCALE: "0.005" } }));
  const [ann] = members;
  for (let tables = 0; tables < 5; tables++) await deal("number8", members);
  for (let looks = 0; looks < 60; looks++) await Promise.all([ann.view(), ann.overview()]);
  expect((await ann.view()).refusal.code).toBe("too-many");
  expect((await ann.post("player/overview")).refusal.code).toBe("too-many");
  expect((await ann.post("player/devices")).status).toBe(200);
});

test("a win counts once, a rematch counts too, and both outlive the room", async () => {
  const server = await serveHere();
  const [ann, ben] = (await makeFamily(server)).members;
  const { room } = await deal("number-warmer", [ann, ben]);
  await winDuel([ann, ben], room, 1);
  expect((await ann.view()).tables).toEqual([]);

  const again = await ann.sitAt({ room, seat: 0 });
  await again.ask("again", { table: again.sees.table.id });
  expect((await ann.view()).tables).toMatchObject([{ room }]);
  await winDuel([ann, ben], room, 1);
  const twice = { wins: 2, helped: 0 };
  expect(await winsOf(ann)).toEqual([{ member: ben.id, thisMonth: twice, ever: twice }]);

  expect(JSON.stringify(await ben.post("player/export"))).toContain('"wins":2,"helped":0');

  await server.stop();
  await ageSite(server, ROOM_LIFE + 60_000);
  ann.server = await serveHere({ data: server.data });
  await expect.poll(() => query(server, "SELECT room FROM group_tables")).toEqual([]);
  expect((await winsOf(ann))[0].ever).toEqual(twice);
});

test("a month ends at the family's own midnight", async () => {
  let now = Date.parse("2026-03-31T10:59Z");
  const server = await serveHere({ now: () => now });
  const { members } = await makeFamily(server, ["Ann", "Ben"], { timeZone: "Pacific/Auckland" });
  await winDuel(members, (await deal("number-warmer", members)).room, 0);
  expect(await winsOf(members[1])).toMatchObject([{ thisMonth: { wins: 1 } }]);
  now += 2 * 60_000;
  expect((await members[1].view()).month).toBe("2026-04");
  expect(await winsOf(members[1])).toMatchObject([{ thisMonth: { wins: 0 }, ever: { wins: 1 } }]);

  const [eve] = (await makeFamily(server, ["Eve"], { timeZone: "Mars/Olympus" })).members;
  expect(await eve.view()).toMatchObject({ month: "2026-03", timeZone: "UTC" });
});

test("a win in which a stand-in took a turn says so", async () => {
  let now = Date.parse("2026-03-11T12:00Z");
  const server = await serveHere({ now: () => now, games: HASTY });
  const { members } = await makeFamily(server);
  const { room } = await deal("number-warmer", members);
  const late = (await storedRoom(server, room)).table.state.first;
  now += 4 * 24 * 60 * 60_000;
  const waiting = await members[1 - late].sitAt({ room, seat: 1 - late });
  await waiting.ask("stand-in", { seat: late });
  await expect.poll(() => waiting.sees.table.sequence).toBe(1);
  await winDuel(members, room, late);
  expect(await winsOf(members[0])).toMatchObject([
    { member: members[late].id, ever: { wins: 1, helped: 1 } },
  ]);
});

test("the win of a bot that took a seat over is no member's", async () => {
  const server = await serveHere();
  const { members } = await makeFamily(server);
  const { room } = await deal("number8", members);
  await (await members[1].sitAt({ room, seat: 1 })).ask("leave");
  await server.stop();
  const stored = await storedRoom(server, room);
  const won = { ...stored, table: { ...stored.table, outcome: { winners: [1] } } };
  const { database } = await testStorage(SERVED_GAMES, server.data);
  const clocks = { now: Date.now, runningTime: () => 0 };
  await database.transaction().execute((transaction) => countWins(clocks, won, transaction));
  expect(totalWins(await readWins(database, won.group), "")).toMatchObject([
    { member: undefined, ever: { wins: 1, helped: 0 } },
  ]);
});

test("the daily shows each member's standing, and nothing of the puzzle or of a game in progress", async () => {
  const server = await serveHere({ now: () => Date.parse("2026-03-11T12:00Z") });
  const [ann, ben, cy] = (await makeFamily(server, ["Ann", "Ben", "Cy"])).members;
  const daily = { kind: "daily", date: "2026-03-11" };
  const finished = await device(server, undefined, ann).sit(daily);
  await finished.solve(2);
  await finished.giveUp();
  await (await device(server, undefined, ben).sit(daily)).solve(1);

  const { dailies } = await cy.view();
  const { score } = finished.sees.table.view;
  expect(score).toBeGreaterThan(0);
  expect(dailies).toEqual([
    {
      game: "battlewords",
      results: {
        [ann.id]: { state: "finished", score, millis: expect.any(Number) },
        [ben.id]: { state: "playing" },
      },
    },
  ]);
  expect((await cy.ask("view", { date: "2026-03-12" })).dailies[0].results).toEqual({});
});
