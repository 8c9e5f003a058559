import { afterEach, expect, test, vi } from "vitest";
import { MOST_FILES, UNLINK_COOKIE } from "#engine/api/device.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";
import { DEVICE_LIFE } from "./expiry.ts";
import { PlayerSeats } from "./seats.ts";

const DAY = 24 * 60 * 60_000;
const ELSEWHERE = { Origin: "https://elsewhere.example" };
const NO_SEAT = { type: "no-seat" };

afterEach(() => vi.restoreAllMocks());

const host = (browser, name) => browser.post("number-warmer/host", { name, started: true });
const idOf = async (browser) => (await browser.devices()).find(({ isThisOne }) => isThisOne).id;
const codeOf = async (answer) => (await answer).refusal?.code;
const answerTo = async (server, ticket) => (await openSocket(server, ticket)).heard[0].type;

async function rowsLeft(server) {
  const tables = ["players", "devices", "seats", "links"];
  return (await Promise.all(tables.map((name) => query(server, `SELECT * FROM ${name}`)))).flat();
}

/** Ann has a table, a phone that took the seat, and a tablet. */
async function twoDevices() {
  const server = await serveHere();
  const phone = fakeBrowser(server);
  const ticket = await host(phone, "Ann");
  return { server, phone, tablet: await linkedBrowser(phone), ticket };
}

/** Has something happen in the middle of the next call of one of the seats' methods. */
function interrupt(method, happen) {
  const original = PlayerSeats.prototype[method];
  vi.spyOn(PlayerSeats.prototype, method).mockImplementationOnce(async function (...args) {
    await happen();
    return original.apply(this, args);
  });
}

const breakOnce = (method) => interrupt(method, () => Promise.reject(new Error("On purpose")));

test("an unlinked device loses its cookie, its ticket and its socket, and the other keeps its own", async () => {
  const { server, phone, tablet, ticket } = await twoDevices();
  const [lost, kept] = [await openSocket(server, ticket), await tablet.sitAt(ticket)];
  expect(await tablet.unlink(phone)).toEqual({ status: 200, isErased: false });

  await expect.poll(() => lost.heard.at(-1)).toEqual(NO_SEAT);
  expect((await lost.ask("leave")).type).toBe("refused");
  expect(await answerTo(server, ticket)).toBe("no-seat");
  for (const route of ["ticket", "export", "unlink", "erase"]) {
    expect(await codeOf(phone.post(`player/${route}`, ticket))).toBe("no-player");
  }
  await phone.post("player/claim", { tickets: [ticket] });
  expect((await phone.overview()).tables).toEqual([]);
  expect(kept.heard).not.toContainEqual(NO_SEAT);
  expect(await tablet.devices()).toHaveLength(1);
});

test("a stranger and another site's page can neither list, unlink, export nor erase", async () => {
  const { server, phone, tablet } = await twoDevices();
  const stranger = fakeBrowser(server);
  const device = await idOf(tablet);
  expect(await stranger.devices()).toEqual([]);
  expect(await codeOf(stranger.post("player/unlink", { device }))).toBe("no-player");
  await host(stranger, "Eve");
  expect(await codeOf(stranger.post("player/unlink", { device }))).toBe("no-such-device");
  for (const route of ["devices", "unlink", "export", "erase"]) {
    expect(await codeOf(phone.post(`player/${route}`, {}, ELSEWHERE))).toBe("wrong-origin");
  }
  expect(await phone.devices()).toHaveLength(2);
});

test("a ticket that is made while its device is unlinked is neither given nor left working", async () => {
  const { server, phone, tablet, ticket } = await twoDevices();
  const device = await idOf(tablet);
  interrupt("ticketFor", () => phone.post("player/unlink", { device }));
  expect(await tablet.post("player/ticket", ticket)).toEqual({
    status: 401,
    refusal: { code: "no-player" },
  });
  expect(JSON.stringify(await query(server, "SELECT record FROM rooms"))).not.toContain(device);
});

test("a seat that is taken during a merge belongs to the merged player", async () => {
  const { server, phone } = await twoDevices();
  const laptop = fakeBrowser(server);
  await host(laptop, "Annie");
  interrupt("claim", () => linkedBrowser(phone, laptop));
  await host(laptop, "Annie");
  expect((await phone.overview()).tables).toHaveLength(3);
});

test("a seat that is taken during an erasure is not left behind", async () => {
  const { server, phone, tablet } = await twoDevices();
  interrupt("claim", () => tablet.post("player/erase"));
  expect(await codeOf(host(phone, "Ann"))).toBe("no-player");
  expect(await rowsLeft(server)).toEqual([]);
});

test("a device that is merged while it is unlinked still loses its tickets", async () => {
  const { server, phone, tablet, ticket } = await twoDevices();
  const laptop = fakeBrowser(server);
  interrupt("unlink", () => linkedBrowser(laptop, tablet));
  await tablet.unlink(phone);
  expect(await answerTo(server, ticket)).toBe("no-seat");
  expect(await laptop.devices()).toHaveLength(2);
});

test("a merge that fails halfway changes nothing, and can be tried again", async () => {
  const { server, phone, tablet } = await twoDevices();
  const laptop = fakeBrowser(server);
  const { code } = await laptop.post("link/offer");
  await phone.post("link/ask", { code });
  await laptop.post("link/confirm", { code });
  const before = await rowsLeft(server);
  const { merge } = PlayerSeats.prototype;
  vi.spyOn(PlayerSeats.prototype, "merge").mockImplementationOnce(async function (...args) {
    await merge.apply(this, args);
    throw new Error("On purpose");
  });
  expect((await phone.post("link/agree", { code })).status).toBe(503);
  expect(await rowsLeft(server)).toEqual(before);
  await phone.post("link/agree", { code });
  expect(await laptop.overview()).toEqual(await tablet.overview());
});

test("an unlinking that fails halfway is not called done, stays listed, and can be tried again", async () => {
  const { server, phone, tablet, ticket } = await twoDevices();
  const device = await idOf(phone);
  breakOnce("unlink");
  expect((await tablet.post("player/unlink", { device })).status).toBe(503);
  expect(await phone.overview()).toBeUndefined();
  expect(await tablet.devices()).toMatchObject([{ id: device, isUnlinking: true }, {}]);
  expect((await tablet.post("player/unlink", { device })).status).toBe(200);
  expect(await answerTo(server, ticket)).toBe("no-seat");
});

test("a half-unlinked device cannot erase its old player", async () => {
  const { phone, tablet } = await twoDevices();
  breakOnce("unlink");
  await tablet.unlink(phone);
  expect(await phone.post("player/erase")).toMatchObject({ isErased: false });
  expect((await tablet.overview()).tables).toHaveLength(1);
});

test("erasing leaves every table, shuts out every device, and keeps no row", async () => {
  const { server, phone, tablet, ticket } = await twoDevices();
  const sitting = await tablet.sitAt(ticket);
  const ben = await openSocket(
    server,
    await post(server, "join", { name: "Ben", gameId: sitting.sees.code }),
  );
  const { key } = await phone.post("player/export");
  breakOnce("erase");
  expect((await phone.post("player/erase")).status).toBe(503);
  expect(await phone.post("player/erase")).toEqual({ status: 200, isErased: true });

  expect(await rowsLeft(server)).toEqual([]);
  expect(phone.cookies.size).toBe(0);
  expect(await tablet.overview()).toBeUndefined();
  expect(await codeOf(tablet.post("link/use-key", { key }))).toBe("no-such-key");
  await expect.poll(() => ben.sees.places[0].kind).toBe("left");
  await expect.poll(() => sitting.heard).toContainEqual(NO_SEAT);
});

test("unlinking the last device erases the player", async () => {
  const { server, phone, tablet } = await twoDevices();
  expect(await phone.unlink()).toMatchObject({ isErased: false });
  expect(phone.cookies.size).toBe(0);
  expect(await tablet.unlink()).toMatchObject({ isErased: true });
  expect(await rowsLeft(server)).toEqual([]);
});

test("a browser that deleted its data offline is unlinked by its next request, and may start afresh", async () => {
  const { phone, tablet } = await twoDevices();
  phone.cookies.set(UNLINK_COOKIE, "1");
  const { room } = await host(phone, "Cy");
  expect([...phone.cookies.keys()]).toEqual(["rumpus-player"]);
  expect(await phone.overview()).toMatchObject({ name: "Cy", tables: [{ room }] });
  expect(await tablet.devices()).toHaveLength(1);
});

test("an exported key links a browser after the old one has gone, until it is unlinked", async () => {
  const server = await serveHere();
  const [old, fresh, late] = [1, 2, 3].map(() => fakeBrowser(server));
  const ticket = await host(old, "Ann");
  const token = old.cookies.get("rumpus-player");
  const exported = await old.post("player/export");
  const { key, player } = exported;
  expect(player).toMatchObject({ name: "Ann", tables: [{ room: ticket.room }], devices: [{}] });
  expect(JSON.stringify(exported)).not.toContain(token);
  expect(await codeOf(fresh.post("link/use-key", { key: token }))).toBe("no-such-key");
  await old.unlink();

  late.cookies.set("rumpus-player", key);
  expect(await late.overview()).toBeUndefined();
  expect(await codeOf(late.post("player/erase"))).toBe("no-player");
  expect(await codeOf(fresh.post("link/use-key", { key }, ELSEWHERE))).toBe("wrong-origin");
  const preview = () => fresh.post("link/preview-key", { key });
  expect(await preview()).toMatchObject({
    kind: "link",
    target: { name: "Ann" },
    keepsCopy: false,
  });
  expect(fresh.cookies.size).toBe(0);
  await fresh.post("link/use-key", { key });
  await fresh.post("copy/turn-on");
  expect(await late.post("link/preview-key", { key })).toMatchObject({ keepsCopy: true });
  expect((await fresh.sitAt(ticket)).sees.seat).toBe(0);
  expect(await preview()).toMatchObject({ kind: "already-linked" });

  const file = (await fresh.devices()).find(({ kind }) => kind === "file");
  await fresh.post("player/unlink", { device: file.id });
  expect(await codeOf(late.post("link/use-key", { key }))).toBe("no-such-key");
});

test("only the latest files keep their keys", async () => {
  let now = Date.now();
  const phone = fakeBrowser(await serveHere({ now: () => now++ }));
  await host(phone, "Ann");
  const keys = [];
  while (keys.length <= MOST_FILES) keys.push((await phone.post("player/export")).key);
  const statusOf = async (key) => (await phone.post("link/preview-key", { key })).status;
  expect(await Promise.all(keys.map(statusOf))).toEqual([404, ...Array(MOST_FILES).fill(200)]);
});

test("a device goes after a year of running time unused, and the player with the last one", async () => {
  const { phone, tablet, ...first } = await twoDevices();
  let { server } = first;
  async function restartAfter(millis) {
    await server.stop();
    await ageSite(server, millis);
    server = await serveHere({ data: server.data });
    for (const browser of [phone, tablet]) browser.server = server;
  }
  await restartAfter(DEVICE_LIFE - DAY);
  expect(await phone.devices()).toHaveLength(2);
  await restartAfter(2 * DAY);
  await expect.poll(() => phone.devices()).toHaveLength(1);
  expect(await tablet.overview()).toBeUndefined();
  await restartAfter(DEVICE_LIFE + DAY);
  await expect.poll(() => rowsLeft(server)).toEqual([]);
});

test("the server finishes an erasure that nobody tried again", async () => {
  const { server, phone } = await twoDevices();
  breakOnce("erase");
  await phone.post("player/erase");
  await server.stop();
  const restarted = await serveHere({ data: server.data });
  await expect.poll(() => rowsLeft(restarted)).toEqual([]);
});

test("behind a proxy that rewrites Host, the log says once what to do", async () => {
  const server = await serveHere();
  const browser = fakeBrowser(server, { Origin: "https://games.example" });
  await host(browser, "Ann");
  expect(await codeOf(browser.post("player/overview"))).toBe("wrong-origin");
  expect(
    server.logged.filter((line) => line.includes("ALLOWED_ORIGINS")).map(JSON.parse),
  ).toMatchObject([{ origin: "https://games.example", host: `127.0.0.1:${server.port}` }]);
});
