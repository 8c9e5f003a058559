import { expect, test, vi } from "vitest";
import { device } from "#tests/support/battlewords/wire.ts";
import { fakeBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { watchAt } from "#tests/support/watching.ts";
import { openSocket, post, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";

const ask = (server, route, body) => post(server, route, body, "watch");
const names = ({ sees }) => sees.places.map(({ name }) => name);
const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 2 });

async function watchedDuel() {
  const server = await serveHere();
  const [one, other] = await seatTwoPlayers(server);
  const { token, code } = await ask(server, "give", one.ticket);
  return { server, one, other, code, link: { room: one.ticket.room, token } };
}

test("players who ask at once get one link, and only its code works", async () => {
  const server = await serveHere();
  const players = await seatTwoPlayers(server);
  const given = await Promise.all(players.map(({ ticket }) => ask(server, "give", ticket)));
  expect(given[1]).toEqual(given[0]);
  const live = await query(server, "SELECT code, path FROM codes WHERE ending IS NULL");
  expect(live).toEqual([{ code: given[0].code, path: "/number-warmer/watch" }]);
});

test("a code makes no player, and its approval outlasts a restart", async () => {
  const { server, other, code, link } = await watchedDuel();
  const browser = fakeBrowser(server);
  const opened = await browser.post("watch/open", { code: code.toLowerCase() });
  expect(browser.setCookies).toEqual([]);
  expect(opened.token).not.toBe(link.token);
  const tv = await watchAt(server, opened, "the TV");
  expect(names(tv)).toEqual(["", ""]);

  const { id } = await until(() => other.sees.watch?.watchers[0]);
  await ask(server, "answer", { ...other.ticket, watcher: id, isOurs: true });
  await until(() => names(tv)[0] === "Ann");
  await server.stop();
  const restarted = await serveHere({ data: server.data });
  expect(names(await watchAt(restarted, opened, "the TV"))).toEqual(["Ann", "Ben"]);
  // What the players are told of a screen does not let another pass for it.
  expect(names(await watchAt(restarted, opened, id))).toEqual(["", ""]);
});

test("any player can end it: the sockets close, and the link and the code say why", async () => {
  const { server, other, code, link } = await watchedDuel();
  const tv = await watchAt(server, link);
  await ask(server, "end", { ...other.ticket, code });
  const ended = { type: "no-watch", refusal: { code: "watch-ended" } };
  expect((await tv.closed).reason).toBe("no-watch");
  expect(tv.heard.at(-1)).toEqual(ended);
  expect((await watchAt(server, link)).heard[0]).toEqual(ended);
  expect((await ask(server, "open", { code })).refusal.code).toBe("code-withdrawn");
});

test("a watcher, a stranger and someone who has left can give, answer and end nothing", async () => {
  const { server, one, other, code, link } = await watchedDuel();
  const byCode = await ask(server, "open", { code });
  const tv = await watchAt(server, byCode);
  const { id: watcher } = await until(() => one.sees.watch?.watchers[0]);
  await other.ask("leave");
  const elsewhere = await post(server, "host", { name: "Cy" });
  for (const { token } of [link, byCode, elsewhere, other.ticket]) {
    for (const route of ["give", "answer", "end"]) {
      const body = { room: link.room, token, code, watcher, isOurs: true };
      expect((await ask(server, route, body)).refusal.code).toBe("not-your-seat");
    }
  }
  await ask(server, "end", { ...elsewhere, code });
  expect((await ask(server, "open", { code })).status).toBe(200);
  expect((await tv.ask("leave")).refusal.code).toBe("only-watching");
  expect(names(tv)).toEqual(["", ""]);
});

test("a watch token opens no seat, and neither an invite nor a ticket lets anyone watch", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const { room } = ticket;
  const { token } = await ask(server, "give", ticket);
  expect((await openSocket(server, { room, token })).heard).toEqual([{ type: "no-seat" }]);
  const joined = await post(server, "accept", { name: "Cy", room, invite: token });
  expect(joined.refusal.code).toBe("no-such-table");

  const { invite } = (await openSocket(server, ticket)).sees;
  for (const pass of [ticket, { room, token: invite }, { room: "none", token }]) {
    const [answer] = (await watchAt(server, pass)).heard;
    expect(answer).toEqual({ type: "no-watch", refusal: { code: "no-such-watch-link" } });
  }
});

test("BattleWords cannot be watched, since its view ends with the solution", async () => {
  const server = await serveHere();
  const me = device(server);
  const { attempt } = await me.sit({ kind: "challenge", id: (await me.share()).id });
  expect((await ask(server, "give", attempt.ticket)).refusal.code).toBe("not-watchable");
  expect(await query(server, "SELECT code FROM codes")).toEqual([]);
});

test("odd text in any field is refused or ignored, and ends nothing", async () => {
  const { server, one, code } = await watchedDuel();
  const sample = { room: one.ticket.room, token: one.ticket.token, code: "none", watcher: "none" };
  for (const route of ["give", "end", "answer", "open"]) {
    for (const field of Object.keys(sample)) {
      for (const odd of ["", "\0", "\ud800", "x".repeat(65), 7]) {
        const { status } = await ask(server, route, { ...sample, isOurs: true, [field]: odd });
        expect(status).toBeLessThan(500);
      }
    }
  }
  expect((await ask(server, "open", { code })).status).toBe(200);
});

test("a link ends with the last person at the table, since nobody is left who could end it", async () => {
  const server = await serveHere();
  const ann = fakeBrowser(server);
  const ticket = await ann.post("number-warmer/ai", { name: "Ann", opponent: "sparky" });
  const { token, code } = await ann.post("watch/give", ticket);
  await ann.post("player/erase");
  const { heard } = await watchAt(server, { room: ticket.room, token });
  expect(heard[0]).toEqual({ type: "no-watch", refusal: { code: "watch-ended" } });
  expect((await ask(server, "open", { code })).refusal.code).toBe("code-withdrawn");
});
