import { expect, test } from "vitest";
import { MOST_DEVICES } from "#engine/api/device.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";

const MINUTE = 60_000;
const ELSEWHERE = { Origin: "https://elsewhere.example" };
const IPAD = {
  "User-Agent":
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Safari/605.1.15",
  "Rumpus-Touch": "1",
};

const host = (browser, name) => browser.post("number-warmer/host", { name, started: true });
const offerOf = async (browser) => (await browser.post("link/offered")).offer;
const roomsOf = async (browser) => (await browser.overview()).tables.map(({ room }) => room).sort();

/** Ann's phone has a table and shows a code. */
async function offered(settings = {}) {
  const server = await serveHere(settings);
  const [phone, tablet] = [fakeBrowser(server), fakeBrowser(server, IPAD)];
  const ticket = await host(phone, "Ann");
  const { code } = await phone.post("link/offer");
  const step = async (browser, route, headers = {}) => {
    const { status: _, ...answer } = await browser.post(`link/${route}`, { code }, headers);
    return answer.refusal?.code ?? answer;
  };
  return { server, phone, tablet, ticket, code, step };
}

test("a tablet that asks and is confirmed sits in the phone's seat, and learns no name before", async () => {
  const { server, phone, tablet, ticket, code, step } = await offered();
  expect(await step(tablet, "look")).toEqual({ stage: "offered", hasPlayer: false });
  expect(tablet.setCookies).toEqual([]);
  expect(await offerOf(phone)).toMatchObject({ code, stage: "offered" });

  const asked = await step(tablet, "ask");
  expect(asked).toEqual({ stage: "asked", match: expect.any(Number) });
  const label = { browser: "Safari", system: "iPad", shape: "tablet" };
  expect(await offerOf(phone)).toEqual({ ...asked, code, label, brings: 0 });
  expect(await tablet.overview()).toMatchObject({ name: "", tables: [] });

  await step(phone, "confirm");
  expect(await step(tablet, "look")).toEqual({ stage: "linked", name: "Ann" });
  expect(await offerOf(phone)).toEqual({ code, stage: "linked", label });
  expect((await tablet.sitAt(ticket)).sees.seat).toBe(0);
  expect(await tablet.devices()).toMatchObject([{ isThisOne: false }, { label, isThisOne: true }]);
  expect(await query(server, "SELECT name FROM players")).toEqual([{ name: "Ann" }]);
  expect(JSON.stringify(await query(server, "SELECT * FROM devices"))).not.toContain("Mozilla");
});

test("only the device that shows the code can confirm it", async () => {
  const server = await serveHere();
  const [phone, tablet, stranger] = [1, 2, 3].map(() => fakeBrowser(server));
  const laptop = await linkedBrowser(phone);
  await host(stranger, "Eve");
  const { code } = await phone.post("link/offer");
  await tablet.post("link/ask", { code });
  for (const browser of [tablet, stranger, laptop, fakeBrowser(server)]) {
    for (const route of ["confirm", "agree"]) await browser.post(`link/${route}`, { code });
  }
  await stranger.post("link/cancel", { code });
  expect((await phone.post("link/confirm", { code }, ELSEWHERE)).status).toBe(403);
  expect(await offerOf(phone)).toMatchObject({ stage: "asked" });
  expect(await offerOf(stranger)).toBeUndefined();
});

test("another site's page can neither offer a code nor ask with one", async () => {
  const { phone, tablet, step } = await offered();
  for (const route of ["offer", "offered", "look", "ask", "cancel"]) {
    expect(await step(phone, route, ELSEWHERE)).toBe("wrong-origin");
  }
  expect(await step(tablet, "ask", ELSEWHERE)).toBe("wrong-origin");
  expect(await offerOf(phone)).toMatchObject({ stage: "offered" });
});

test("a code is good once, also for devices that ask together", async () => {
  const { server, step } = await offered();
  const answers = await Promise.all([1, 2, 3, 4].map(() => step(fakeBrowser(server), "ask")));
  expect(answers.map((each) => each.stage ?? each).sort()).toEqual([
    "asked",
    "code-used",
    "code-used",
    "code-used",
  ]);
});

test("a device that is linked already does not use up the code", async () => {
  const { phone, tablet, step } = await offered();
  expect(await step(phone, "ask")).toEqual({ stage: "already-linked" });
  expect(await step(tablet, "ask")).toMatchObject({ stage: "asked" });
});

test("a refusal is final, and each side is told", async () => {
  const { phone, tablet, step } = await offered();
  await step(tablet, "ask");
  await step(phone, "cancel");
  await step(phone, "confirm");
  expect(await step(tablet, "ask")).toBe("link-refused");
  expect(await offerOf(phone)).toMatchObject({ stage: "refused" });
  expect(await roomsOf(tablet)).toEqual([]);
});

test.each([
  ["cancelled", ({ phone, step }) => step(phone, "cancel")],
  ["replaced", ({ phone }) => phone.post("link/offer")],
  ["left by an unlinked device", ({ phone }) => phone.unlink()],
])("a code that was %s is withdrawn", async (_, end) => {
  const site = await offered();
  await end(site);
  expect(await site.step(site.tablet, "ask")).toBe("code-withdrawn");
});

test.each([
  ["unused", false, 10 * MINUTE],
  ["unconfirmed", true, 10 * MINUTE],
  ["behind a clock that was set back", false, -10 * MINUTE],
])("a code expires %s", async (_, isAsked, later) => {
  let now = Date.parse("2026-03-11T12:00Z");
  const { phone, tablet, step } = await offered({ now: () => now });
  now += later - Math.sign(later);
  expect(await step(tablet, isAsked ? "ask" : "look")).toHaveProperty("stage");
  now += Math.sign(later);
  await step(phone, "confirm");
  expect(await step(tablet, "ask")).toBe("code-expired");
  expect(await offerOf(phone)).toMatchObject({ stage: "expired" });
  expect(await phone.devices()).toHaveLength(1);
});

test("an offer outlasts a restart, and is deleted after an hour", async () => {
  const { server, phone, tablet, step } = await offered();
  await server.stop();
  phone.server = await serveHere({ data: server.data });
  expect(await offerOf(phone)).toMatchObject({ stage: "offered" });
  await phone.server.stop();
  await (await serveHere({ data: server.data, now: () => Date.now() + 61 * MINUTE })).stop();
  expect(await query(server, "SELECT code FROM links")).toEqual([]);
  tablet.server = await serveHere({ data: server.data });
  expect(await step(tablet, "ask")).toBe("code-expired");
});

test("a device with a player of its own has the last word, and brings its tables and devices", async () => {
  const { phone, tablet, ticket, step } = await offered();
  const theirs = await host(tablet, "Annie");
  const laptop = await linkedBrowser(tablet);
  const sitting = await laptop.sitAt(theirs);
  expect(await step(tablet, "look")).toEqual({ stage: "offered", hasPlayer: true });
  await step(tablet, "ask");
  await step(tablet, "agree");
  expect(await offerOf(phone)).toMatchObject({ stage: "asked", brings: 1 });

  await step(phone, "confirm");
  await step(phone, "confirm");
  await step(phone, "agree");
  expect(await step(tablet, "look")).toEqual({
    stage: "confirmed",
    target: { name: "Ann", devices: 1 },
  });
  expect(await roomsOf(phone)).toEqual([ticket.room]);

  await step(tablet, "agree");
  for (const browser of [phone, tablet, laptop]) {
    expect(await roomsOf(browser)).toEqual([ticket.room, theirs.room].sort());
    expect((await browser.overview()).name).toBe("Ann");
  }
  expect(await sitting.say({ type: "ping" })).toEqual({ type: "pong" });
  expect(sitting.heard).not.toContainEqual({ type: "no-seat" });
});

test("someone who scanned a stranger's code can back out after seeing the name", async () => {
  const { phone, tablet, ticket, step } = await offered();
  const theirs = await host(tablet, "Ben");
  await step(tablet, "ask");
  await step(phone, "confirm");
  await step(tablet, "cancel");
  await step(tablet, "agree");
  expect(await offerOf(phone)).toMatchObject({ stage: "withdrawn" });
  expect([await roomsOf(phone), await roomsOf(tablet)]).toEqual([[ticket.room], [theirs.room]]);
});

test("a player with no name takes that of the one merged in", async () => {
  const server = await serveHere();
  const [phone, tablet] = [fakeBrowser(server), fakeBrowser(server)];
  await host(tablet, "Ann");
  await linkedBrowser(phone, tablet);
  expect((await phone.overview()).name).toBe("Ann");
});

test("neither a new code nor a merge goes past the limit on devices", async () => {
  const server = await serveHere();
  const [phone, tablet] = [fakeBrowser(server), fakeBrowser(server)];
  for (let count = 1; count < MOST_DEVICES - 1; count++) await linkedBrowser(phone);
  await linkedBrowser(tablet);
  const refusal = { code: "too-many-devices", data: { most: MOST_DEVICES } };
  const { code } = await phone.post("link/offer");
  await tablet.post("link/ask", { code });
  await phone.post("link/confirm", { code });
  expect(await tablet.post("link/agree", { code })).toMatchObject({ refusal });
  expect(await tablet.devices()).toHaveLength(2);

  await linkedBrowser(phone);
  expect(await phone.post("link/offer")).toMatchObject({ refusal });
});

test.each(["a\0b", "a\ud800b", ""])(
  "%j as a code, a key or a device is no fault of the server's",
  async (odd) => {
    const { server, phone } = await offered();
    const routes = ["look", "ask", "confirm", "agree", "cancel", "preview-key", "use-key"];
    for (const route of [...routes.map((name) => `link/${name}`), "player/unlink"]) {
      const { status } = await phone.post(route, { code: odd, key: odd, device: odd });
      expect(status, route).toBeLessThan(500);
    }
    expect([server.errors, await offerOf(phone)]).toMatchObject([[], { stage: "offered" }]);
  },
);

test("the pages of linking are found, on a site of one game too", async () => {
  const { url } = await serveHere({ only: { id: "number8", title: "Number 8", blurb: "" } });
  for (const path of ["/link", "/link/CDFHJK"]) expect((await fetch(url + path)).status).toBe(200);
});
