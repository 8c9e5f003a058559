import { expect, test, vi } from "vitest";
import { fakeBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";
import { Rooms } from "../rooms/rooms.ts";

const DAY = 24 * 60 * 60_000;

const host = (browser) => browser.post("number-warmer/host", { name: "Ann", started: true });
const listOf = async ({ browser }) => (await browser.overview()).tables;

async function dismiss(player, headers) {
  const [table] = await listOf(player);
  return player.browser.post("player/dismiss", table, headers);
}

/** Two players of a new game, beginning with the one who has the turn. */
async function duel(server, browsers = [fakeBrowser(server), fakeBrowser(server)]) {
  const sockets = [await openSocket(server, await host(browsers[0]))];
  const joining = { name: "Ben", gameId: sockets[0].sees.code };
  sockets.push(await openSocket(server, await browsers[1].post("number-warmer/join", joining)));
  await vi.waitUntil(() => sockets[0].sees.table, 15_000);
  const players = ["Ann", "Ben"].map((name, seat) => ({
    name,
    browser: browsers[seat],
    socket: sockets[seat],
  }));
  return sockets[0].sees.table.waitingFor[0] === 0 ? players : players.reverse();
}

async function playOut(players) {
  for (let guess = 1; ; guess++) {
    const { socket } = players[(guess - 1) % 2];
    await vi.waitUntil(() => socket.sees.table.sequence === guess - 1, {
      interval: 1,
      timeout: 15_000,
    });
    await socket.guess(guess);
    if (socket.sees.table.outcome) return;
  }
}

test("a table says whose turn it is", async () => {
  const [first, second] = await duel(await serveHere());
  expect(await listOf(first)).toMatchObject([{ isYourTurn: true, waitingFor: [] }]);
  expect(await listOf(second)).toMatchObject([
    { isYourTurn: false, waitingFor: [first.name], players: [second.name, first.name] },
  ]);
});

test("a dismissed table stays off the list, except while it waits for the player", async () => {
  const players = await duel(await serveHere());
  for (const player of players) await dismiss(player);
  const [first, second] = players;
  expect([await listOf(first), await listOf(second)]).toMatchObject([[{ isYourTurn: true }], []]);
  await first.socket.guess(50);
  // One guess in a hundred ends the game, whose result is then news to both.
  const isOver = first.socket.sees.table.outcome !== undefined;
  expect([await listOf(first), await listOf(second)]).toMatchObject(
    isOver ? [[{ stage: "ended" }], [{ stage: "ended" }]] : [[], [{ isYourTurn: true }]],
  );
});

test("a result is listed until it is seen, is then not read again, and a new game is listed", async () => {
  const players = await duel(await serveHere());
  const [first, second] = players;
  await playOut(players);
  await dismiss(first);
  expect([await listOf(first), await listOf(second)]).toMatchObject([[], [{ stage: "ended" }]]);

  const read = vi.spyOn(Rooms.prototype, "read");
  await listOf(first);
  expect(read).not.toHaveBeenCalled();
  await second.socket.ask("again", { table: second.socket.sees.table.id });
  expect(await listOf(first)).toMatchObject([{ stage: "playing" }]);
});

test("a game that the other player left is listed as ended, and only for the one who stayed", async () => {
  const [first, second] = await duel(await serveHere());
  await second.socket.ask("leave");
  expect(await listOf(first)).toMatchObject([{ stage: "ended", isYourTurn: false }]);
  expect(await listOf(second)).toEqual([]);
});

test("newer tables neither pile up nor push off one that waits", async () => {
  const server = await serveHere();
  const [first] = await duel(server);
  for (let count = 0; count < 22; count++) {
    const players = await duel(server, [first.browser, fakeBrowser(server)]);
    await players.find(({ name }) => name === "Ben").socket.ask("leave");
  }
  for (let count = 0; count < 7; count++) await host(first.browser);
  const [waiting, ...rest] = await listOf(first);
  expect(waiting.table).toBe(first.socket.sees.table.id);
  expect(Object.groupBy(rest, ({ stage }) => stage)).toMatchObject({
    ended: { length: 20 },
    lobby: { length: 5 },
  });
});

test("a lobby goes after a week, a game does not, and the lobby can still be found by its room", async () => {
  const server = await serveHere();
  const [, second] = await duel(server);
  const { room } = await host(second.browser);
  await query(server, `UPDATE rooms SET changed_at = changed_at - ${8 * DAY}`);
  expect(await listOf(second)).toMatchObject([{ stage: "playing" }]);
  expect((await second.browser.post("player/seats", { room })).seats).toMatchObject([{ room }]);
});

test("nobody else can dismiss a player's table, or learn of their seats", async () => {
  const server = await serveHere();
  const [first, second] = await duel(server);
  const [table] = await listOf(second);
  const elsewhere = { Origin: "https://elsewhere.example" };
  const stranger = fakeBrowser(server);
  expect((await dismiss(second, elsewhere)).refusal.code).toBe("wrong-origin");
  expect((await stranger.post("player/dismiss", table)).refusal.code).toBe("no-player");
  await first.browser.post("player/dismiss", table);
  expect(await listOf(second)).toEqual([table]);

  expect((await second.browser.post("player/seats", table, elsewhere)).status).toBe(403);
  expect((await stranger.post("player/seats", table)).seats).toEqual([]);
  await host(stranger);
  expect((await stranger.post("player/seats", table)).seats).toEqual([]);
});

test("a table is listed again after the site has served only another game", async () => {
  const server = await serveHere();
  const [mover] = await duel(server);
  await server.stop();
  const { data } = server;
  mover.browser.server = await serveHere({ data, only: { id: "number8", title: "", blurb: "" } });
  expect(await listOf(mover)).toEqual([]);
  await mover.browser.server.stop();
  mover.browser.server = await serveHere({ data });
  expect(await listOf(mover)).toMatchObject([{ isYourTurn: true }]);
});
