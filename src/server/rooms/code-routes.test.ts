import { expect, test } from "vitest";
import { fakeBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";

async function openTable(settings) {
  const server = await serveHere(settings);
  const [host, guest] = [fakeBrowser(server), fakeBrowser(server)];
  const ticket = await host.post("number8/host", { name: "Ann" });
  const socket = await openSocket(server, ticket);
  const code = { game: "number8", code: socket.sees.tableCode };
  const join = (name, browser = fakeBrowser(server)) =>
    browser.post("code/join", { ...code, name });
  return { server, host, guest, socket, room: ticket.room, code, join };
}

/** How each of the three routes refuses. */
function refusals(browser, code) {
  const routes = ["find", "invitation", "join"];
  const ask = async (route) =>
    (await browser.post(`code/${route}`, { ...code, name: "Zed" })).refusal?.code;
  return Promise.all(routes.map(ask));
}

test("a table's code, however it is typed, leads to a seat and shows no names on the way", async () => {
  const { server, guest, code, room, join } = await openTable();
  const typed = code.code.toLowerCase().replace(/^.../, " $& - ");
  expect((await guest.post("code/find", { code: typed })).path).toBe(`/number8/join/${code.code}`);
  const invitation = await guest.post("code/invitation", { ...code, code: typed });
  expect(invitation).toEqual({ status: 200, room, places: [], terms: { keepScore: false } });
  expect(guest.setCookies).toEqual([]);

  expect((await join("sh1t")).refusal.code).toBe("rude-name");
  const { sees } = await openSocket(server, await join("Ben", guest));
  expect(sees).toMatchObject({ seat: 1, tableCode: code.code });
  expect((await guest.overview()).tables).toMatchObject([{ room, players: ["Ben", "Ann"] }]);
});

test("after the deal the code seats nobody, and leads on only those who sit there", async () => {
  const { host, guest, socket, code, join } = await openTable();
  await join("Ben");
  await socket.ask("start");
  expect(socket.sees.tableCode).toBeUndefined();
  expect(await refusals(guest, code)).toEqual(Array(3).fill("table-started"));
  expect((await host.post("code/find", code)).path).toBe(`/number8/join/${code.code}`);
  const fromElsewhere = await host.post("code/find", code, { Origin: "https://elsewhere.example" });
  expect(fromElsewhere.refusal.code).toBe("table-started");
});

test("a full table refuses its code until a seat opens", async () => {
  const { guest, socket, code, join } = await openTable();
  for (const name of "BCDEF") await join(name);
  expect(await refusals(guest, code)).toEqual(Array(3).fill("table-full"));
  await socket.ask("clear-seat", { seat: 2, name: "C" });
  expect((await join("Gus")).seat).toBe(2);
});

test("a deserted table refuses its code", async () => {
  const { guest, socket, code } = await openTable();
  await socket.ask("leave");
  expect(await refusals(guest, code)).toEqual(Array(3).fill("table-finished"));
});

test("a code works after a restart, and only for its own game", async () => {
  const { server, code } = await openTable();
  await server.stop();
  const guest = fakeBrowser(await serveHere({ data: server.data }));
  const asOtherGame = await guest.post("code/join", { ...code, game: "number-warmer", name: "B" });
  expect(asOtherGame.refusal.code).toBe("no-such-code");
  expect((await guest.post("code/join", { ...code, name: "Ben" })).seat).toBe(1);
});

test("wrong codes on any route share one limit, past which a right one is refused too", async () => {
  const { guest, code } = await openTable();
  const wrong = { ...code, code: code.code === "CCCCCC" ? "DDDDDD" : "CCCCCC" };
  for (let tries = 0; tries < 20; tries++) {
    expect(await refusals(guest, wrong)).toEqual(Array(3).fill("no-such-code"));
  }
  expect(await refusals(guest, code)).toEqual(Array(3).fill("too-many-codes"));
});

test("a game that does not ask for a table code gets none", async () => {
  const server = await serveHere();
  const { sees } = await openSocket(server, await post(server, "host", { name: "Ann" }));
  expect(sees.tableCode).toBeUndefined();
});

test("a room that cannot be stored leaves no code behind", async () => {
  const server = await serveHere();
  await query(server, "CREATE UNIQUE INDEX one_room_only ON rooms (game)");
  const host = () => post(server, "host", { name: "Ann" }, "number8");
  expect([(await host()).status, (await host()).status]).toEqual([200, 409]);
  expect(await query(server, "SELECT code FROM codes")).toHaveLength(1);
});
