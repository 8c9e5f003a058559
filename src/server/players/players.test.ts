import { expect, test } from "vitest";
import { fakeBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

const host = (browser, name = "Ann") => browser.post("number-warmer/host", { name, started: true });

async function duel(server) {
  const browsers = [fakeBrowser(server), fakeBrowser(server)];
  const first = await host(browsers[0]);
  const socket = await openSocket(server, first);
  const joining = { name: "Ben", gameId: socket.sees.code };
  return { browsers, tickets: [first, await browsers[1].post("number-warmer/join", joining)] };
}

test("looking makes no player, and the first seat does", async () => {
  const browser = fakeBrowser(await serveHere());
  expect(await browser.post("player/overview")).toEqual({ status: 200 });
  expect(browser.setCookies).toEqual([]);

  const { room } = await host(browser);
  expect(browser.setCookies).toEqual([
    expect.stringMatching(/^rumpus-player=\S+; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/),
  ]);
  expect(await browser.overview()).toMatchObject({
    name: "Ann",
    tables: [{ game: "number-warmer", room, seat: 0, players: ["Ann"], stage: "lobby" }],
  });
  expect(browser.setCookies).toHaveLength(1);
});

test("a program gets a ticket that works, and no player", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  expect((await openSocket(server, ticket)).sees.seat).toBe(0);
  expect(await query(server, "SELECT id FROM players")).toEqual([]);
});

test("the cookie alone opens the seat, and the first ticket goes on working", async () => {
  const server = await serveHere();
  const { browsers, tickets } = await duel(server);
  expect((await browsers[1].sitAt(tickets[1])).sees.seat).toBe(1);
  expect((await openSocket(server, tickets[1])).sees.seat).toBe(1);
  const ask = () => browsers[1].post("player/ticket", tickets[1]);
  expect(await ask()).toEqual(await ask());
});

test("the table that waits for a player is listed first", async () => {
  const server = await serveHere();
  const { browsers, tickets } = await duel(server);
  const [mover] = (await openSocket(server, tickets[0])).sees.table.waitingFor;
  const later = await host(browsers[mover]);
  expect((await browsers[mover].overview()).tables).toMatchObject([
    { room: tickets[0].room, isYourTurn: true },
    { room: later.room, isYourTurn: false },
  ]);
  expect((await browsers[1 - mover].overview()).tables).toMatchObject([{ isYourTurn: false }]);
});

test("nobody else gets a ticket to the seat", async () => {
  const server = await serveHere();
  const { browsers, tickets } = await duel(server);
  const ask = async (browser, headers) =>
    (await browser.post("player/ticket", tickets[0], headers)).refusal.code;
  expect(await ask(browsers[1])).toBe("not-your-seat");
  expect(await ask(fakeBrowser(server))).toBe("no-player");
  expect(await ask(browsers[0], { Origin: "https://elsewhere.example" })).toBe("wrong-origin");
});

test("another site's page cannot put a seat on the player's list", async () => {
  const browser = fakeBrowser(await serveHere());
  await host(browser);
  await browser.post(
    "number-warmer/host",
    { name: "Eve" },
    { Origin: "https://elsewhere.example" },
  );
  expect((await browser.overview()).tables).toHaveLength(1);
});

test("a ticket from before there were players becomes the first claimant's", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const [first, second] = [fakeBrowser(server), fakeBrowser(server)];
  await first.post("player/claim", { tickets: [{ ...ticket, token: "a guess" }] });
  expect((await first.overview()).tables).toEqual([]);
  await first.post("player/claim", { tickets: [ticket] });
  await second.post("player/claim", { tickets: [ticket] });
  expect((await first.overview()).tables).toMatchObject([{ room: ticket.room }]);
  expect((await second.overview()).tables).toEqual([]);
  expect((await openSocket(server, ticket)).sees.seat).toBe(0);
});

test("where the site may be framed, the cookie is partitioned", async () => {
  const origin = "https://rumpus.example";
  const env = { FRAME_ANCESTORS: "https://school.example", ALLOWED_ORIGINS: origin };
  const browser = fakeBrowser(await serveHere({ env }), { Origin: origin });
  await host(browser);
  expect(browser.setCookies[0]).toMatch(/HttpOnly; Secure; SameSite=None; Partitioned$/);
});

test("a seat number that no table has is malformed, and no fault of the server's", async () => {
  const ann = fakeBrowser(await serveHere());
  const ticket = { ...(await ann.post("number8/host", { name: "Ann" })), seat: 2 ** 40 };
  const answers = [
    await ann.post("player/ticket", ticket),
    await ann.post("player/dismiss", { ...ticket, stage: "lobby" }),
    await ann.post("player/claim", { tickets: [ticket] }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400]);
});

test("taking a seat and leaving it, again and again, piles up no rows", async () => {
  const server = await serveHere();
  const [ann, ben] = [fakeBrowser(server), fakeBrowser(server)];
  const ticket = await ann.post("number8/host", { name: "Ann" });
  const link = { room: ticket.room, invite: (await ann.sitAt(ticket)).sees.invite };
  const join = () => ben.post("number8/join", { name: "Ben", ...link });
  for (let times = 0; times < 3; times++) await (await ben.sitAt(await join())).ask("leave");
  await Promise.all([join(), join()]);
  expect(await query(server, "SELECT key FROM seats")).toHaveLength(3);
});
