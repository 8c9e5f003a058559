import { expect, test, vi } from "vitest";
import { CODE_GRACE } from "#engine/room/seating/presence.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { ageSite } from "#tests/support/storage.ts";
import { openSocket, post, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";

test("120 hosts at once get different IDs, and all the short ones are used", async () => {
  const server = await serveHere();
  const tickets = await Promise.all(
    Array.from({ length: 120 }, () => post(server, "host", { name: "Ann" })),
  );
  const ids = await Promise.all(
    tickets.map(async (each) => (await openSocket(server, each)).sees.code),
  );
  expect(new Set(ids).size).toBe(120);
  expect(ids.filter((id) => id <= 100)).toHaveLength(100);
});

test("of guests racing for one seat, one gets it, and the ID then opens nothing", async () => {
  const server = await serveHere();
  const host = await openSocket(server, await post(server, "host", { name: "Ann" }));
  const join = (name) => post(server, "join", { name, gameId: host.heard[0].snapshot.code });
  const answers = await Promise.all(["Ben", "Cy", "Di"].map(join));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  expect((await join("Ed")).refusal.code).toBe("no-open-seat");
});

test("a game against an AI needs no name, and leaves the player the one they had", async () => {
  const ann = fakeBrowser(await serveHere());
  for (const name of ["Ann", undefined, " "]) {
    expect((await ann.post("number-warmer/ai", { name, opponent: "sparky" })).status).toBe(200);
  }
  const { name, tables } = await ann.overview();
  expect([name, tables.map(({ players }) => players[0]).sort()]).toEqual(["Ann", ["", "", "Ann"]]);
});

test("a rude name is refused wherever another person would read it, and takes no seat", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const { code: gameId, invite } = (await openSocket(server, ticket)).sees;
  const ask = (route, name) =>
    post(server, route, { name, gameId, invite, room: ticket.room, opponent: "sparky" });
  for (const route of ["host", "join", "accept"]) {
    expect(await ask(route, "sh\u200bit")).toEqual({ status: 409, refusal: { code: "rude-name" } });
  }
  expect((await ask("ai", "shit")).status).toBe(200);
  expect((await ask("join", "Mr Hancock")).status).toBe(200);
});

test("a host who leaves gives up the ID and the seat", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const host = await openSocket(server, ticket);
  const gameId = host.sees.code;
  await host.say({ type: "leave", id: "bye" });
  expect((await post(server, "join", { name: "Ben", gameId })).status).toBe(404);
  expect((await openSocket(server, ticket)).heard).toEqual([{ type: "no-seat" }]);
});

test("wrong IDs are limited, even sent all at once, and right ones are not counted", async () => {
  // 150 wrong IDs.
  const server = await serveHere({ env: { LIMIT_SCALE: "0.25" } });
  const host = await openSocket(server, await post(server, "host", { name: "Ann" }));
  await post(server, "join", { name: "Ben", gameId: host.sees.code });
  const answers = await Promise.all(
    Array.from({ length: 160 }, () => post(server, "join", { name: "Ben", gameId: 5000 })),
  );
  const statuses = Object.groupBy(answers, ({ status }) => status);
  expect([statuses[404].length, statuses[429].length]).toEqual([150, 10]);
});

test.each([
  ["host", { name: " " }, "name"],
  ["host", { name: "Ann", tricky: "yes" }, "tricky"],
  ["ai", { name: "Ann", opponent: "hal" }, "opponent"],
  ["join", { name: "Ann", gameId: "7" }, "gameId"],
  ["join", "{", "body"],
])("a bad request to %s names its fault: %j", async (route, body, field) => {
  expect(await post(await serveHere(), route, body)).toEqual({
    status: 400,
    refusal: { code: "malformed", data: { field } },
  });
});

test("no client can choose the seed or the mystery number", async () => {
  const server = await serveHere();
  const body = { name: "Ann", opponent: "sparky", seed: "00".repeat(32), mystery: 7 };
  const seedHash = async () =>
    (await openSocket(server, await post(server, "ai", body))).sees.table.seedHash;
  expect(await seedHash()).not.toBe(await seedHash());
});

test("one address can hold only so many IDs, and gets one back by giving one up", async () => {
  // 150 IDs.
  const server = await serveHere({ env: { LIMIT_SCALE: "0.25" } });
  const host = () => post(server, "host", { name: "Ann" });
  const first = await openSocket(server, await host());
  const others = await Promise.all(Array.from({ length: 239 }, host));
  expect(others.filter(({ status }) => status === 200)).toHaveLength(149);
  expect(await host()).toEqual({ status: 429, refusal: { code: "too-many-ids" } });
  await first.ask("leave");
  expect((await host()).status).toBe(200);
});

test("of a guest with the link and one with the ID, one is seated, and the link is spent", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const { code: gameId, invite } = (await openSocket(server, ticket)).sees;
  const link = { room: ticket.room, invite };
  expect((await post(server, "invitation", link)).places[0].name).toBe("Ann");
  expect((await post(server, "accept", { ...link, invite: `${gameId}`, name: "Ed" })).status).toBe(
    404,
  );

  const answers = await Promise.all([
    post(server, "accept", { ...link, name: "Ann" }),
    post(server, "join", { gameId, name: "Cy" }),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  for (const route of ["invitation", "accept"]) {
    expect((await post(server, route, { ...link, name: "Di" })).refusal.code).toBe("no-such-table");
  }
});

test("a host who is away for 30 minutes loses the ID, and the link still works", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const host = await openSocket(server, ticket);
  const { room } = ticket;
  const { code: gameId, invite } = host.sees;
  const seenHost = async () => (await post(server, "invitation", { room, invite })).places[0];
  await vi.waitFor(async () => expect(await seenHost()).not.toHaveProperty("awayFor"));
  host.socket.close();
  await vi.waitFor(async () => expect(await seenHost()).toHaveProperty("awayFor"));
  await server.stop();
  await ageSite(server, CODE_GRACE);
  const later = await serveHere({ data: server.data });
  expect((await post(later, "join", { name: "Cy", gameId })).status).toBe(404);
  expect((await post(later, "accept", { name: "Ben", room, invite })).seat).toBe(1);
});

test("a host keeps the ID while the server is switched off for a day", async () => {
  const server = await serveHere();
  const { code: gameId } = (await openSocket(server, await post(server, "host", { name: "Ann" })))
    .sees;
  await server.stop();
  const nextDay = await serveHere({ data: server.data, now: () => Date.now() + 86_400_000 });
  expect((await post(nextDay, "join", { name: "Ben", gameId })).seat).toBe(1);
});

test.each([
  [0, "accepted"],
  [2, "refused"],
])("after %d guesses, sending the guest away is %s", async (guesses, answer) => {
  const server = await serveHere();
  const players = await seatTwoPlayers(server, { tricky: true });
  const [host, guest] = players.toSorted((one, other) => one.ticket.seat - other.ticket.seat);
  // A game that is won at once is dealt again, which is too late as well.
  for (const player of players.slice(0, guesses)) {
    await player.say({ type: "ping" });
    await (player.sees.table.outcome
      ? player.ask("again", { table: player.sees.table.id })
      : player.guess(50));
  }
  expect((await guest.ask("send-away")).refusal.code).toBe("not-the-host");
  expect((await host.ask("send-away")).type).toBe(answer);
  await guest.say({ type: "ping" });
  expect(guest.sees.places[1].sentAway).toBe(guesses === 0 || undefined);
  expect((await openSocket(server, guest.ticket)).heard[0].type).toBe(
    guesses ? "snapshot" : "no-seat",
  );
});

test("only the host turns the number line on, for both, and it spoils no move", async () => {
  const players = await seatTwoPlayers(await serveHere());
  const [host, guest] = players.toSorted((one, other) => one.ticket.seat - other.ticket.seat);
  const on = { name: "number-line", on: true };
  const { id: table, sequence } = host.sees.table;
  expect((await guest.ask("switch", on)).refusal.code).toBe("not-the-host");
  expect((await host.ask("switch", { ...on, name: "x-ray" })).refusal.code).toBe("no-such-switch");
  await host.ask("switch", on);
  expect((await players[0].ask("move", { table, sequence, move: { guess: 5 } })).type).toBe(
    "accepted",
  );
  await guest.say({ type: "ping" });
  expect(guest.sees.switches).toEqual(["number-line"]);
  await host.ask("switch", { ...on, on: false });
  expect(host.sees.switches).toEqual([]);
});
