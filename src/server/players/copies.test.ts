import { expect, test } from "vitest";
import { COPY_LIMIT } from "#engine/api/copy.ts";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";

const read = (browser, known = undefined) => browser.post("copy/read", { known });

async function write(browser, content, more = {}) {
  const { id, revision } = (await read(browser)).copy;
  return browser.post("copy/write", { over: { id, revision }, content, ...more });
}

async function withCopy(server, content = "first") {
  const browser = fakeBrowser(server);
  await browser.post("copy/turn-on");
  await write(browser, content);
  return browser;
}

async function pageCookies({ server, cookies }, path = "/number8") {
  const Cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
  return (await fetch(server.url + path, { headers: { Cookie } })).headers.getSetCookie();
}

test("a yes makes a player, and a no does not", async () => {
  const browser = fakeBrowser(await serveHere());
  expect((await browser.post("copy/decline")).refusal.code).toBe("no-player");
  await browser.post("copy/turn-on");
  await browser.post("copy/turn-on");
  expect(await read(browser)).toEqual({
    status: 200,
    choice: "on",
    copy: { id: expect.any(String), revision: 0, content: "" },
  });
});

test("a copy is sent only to a device that lacks its version", async () => {
  const phone = await withCopy(await serveHere({ now: () => 5000 }));
  const { copy } = await read(await linkedBrowser(phone));
  expect(copy).toMatchObject({ revision: 1, keptAt: 5000, content: "first" });
  expect((await read(phone, copy)).copy).toEqual({ id: copy.id, revision: 1, keptAt: 5000 });
});

test("of two devices that write over one version, one must merge again", async () => {
  const phone = await withCopy(await serveHere());
  const tablet = await linkedBrowser(phone);
  const over = (await read(phone)).copy;
  const answers = await Promise.all(
    [phone, tablet].map((each, index) => each.post("copy/write", { over, content: `${index}` })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const winner = answers.findIndex(({ status }) => status === 200);
  expect((await read(phone)).copy.content).toBe(`${winner}`);
});

test("a copy past the limit is refused, and the last one stays", async () => {
  const phone = await withCopy(await serveHere(), "a".repeat(COPY_LIMIT));
  for (const size of [COPY_LIMIT + 1, 2 * COPY_LIMIT]) {
    expect(await write(phone, "b".repeat(size))).toEqual({
      status: 413,
      refusal: { code: "too-large", data: { limit: COPY_LIMIT } },
    });
  }
  expect((await read(phone)).copy.revision).toBe(1);
});

test("growth is charged to the quota, and nothing else is", async () => {
  const phone = await withCopy(await serveHere({ env: { LIMIT_SCALE: "0.005" } }));
  expect((await write(phone, "a".repeat(600_000))).status).toBe(200);
  expect((await write(phone, "b".repeat(600_000))).status).toBe(200);
  expect((await write(phone, "c".repeat(600_001))).refusal.code).toBe("too-many-today");
});

test("nobody else can read, write or remove it", async () => {
  const server = await serveHere();
  const phone = await withCopy(server);
  const over = (await read(phone)).copy;
  const unlinked = await linkedBrowser(phone);
  await phone.unlink(unlinked);
  const body = { over, content: "forged" };
  for (const route of ["copy/read", "copy/write", "copy/turn-off", "copy/decline"]) {
    const answers = [
      await fakeBrowser(server).post(route, body),
      await unlinked.post(route, body),
      await phone.post(route, body, { Origin: "https://elsewhere.example" }),
    ];
    expect(answers.map(({ refusal }) => refusal.code)).toEqual([
      "no-player",
      "no-player",
      "wrong-origin",
    ]);
  }
  const stranger = await withCopy(server, "other");
  expect((await stranger.post("copy/write", body)).refusal.code).toBe("conflict");
  await write(stranger, "more", { absorbs: over });
  expect((await read(phone)).copy).toEqual(over);
});

test.each(["copy/turn-off", "player/erase"])("%s removes it for good", async (route) => {
  const server = await serveHere();
  const phone = await withCopy(server);
  const tablet = await linkedBrowser(phone);
  const over = (await read(tablet)).copy;
  await phone.post(route);
  expect((await tablet.post("copy/write", { over, content: "late" })).refusal).toBeDefined();
  expect(await query(server, "SELECT id FROM copies")).toEqual([]);
});

test("two players who become one keep both copies until a page has merged them", async () => {
  const server = await serveHere();
  const [phone, tablet] = [await withCopy(server, "phone"), await withCopy(server, "tablet")];
  await linkedBrowser(phone, tablet);
  const { copy, leftover } = await read(tablet);
  expect([copy.content, leftover.content].toSorted()).toEqual(["phone", "tablet"]);
  await write(tablet, "both", { absorbs: leftover });
  expect(await query(server, "SELECT content FROM copies")).toEqual([{ content: "both" }]);
});

test("a no is remembered on every device, and does not undo another's yes", async () => {
  const server = await serveHere();
  const phone = fakeBrowser(server);
  await phone.post("number-warmer/host", { name: "Ann" });
  await phone.post("copy/decline");
  const tablet = await linkedBrowser(fakeBrowser(server), phone);
  expect((await tablet.overview()).copy).toBe("off");
  await tablet.post("copy/turn-on");
  await phone.post("copy/decline");
  expect((await tablet.overview()).copy).toBe("on");
});

test("a page tells its scripts of the copy, and stops when the player has gone", async () => {
  const server = await serveHere();
  expect(await pageCookies(fakeBrowser(server))).toEqual([]);
  const phone = await withCopy(server);
  expect(await pageCookies(phone, "/assets/app.js")).toEqual([]);
  expect(await pageCookies(phone)).toEqual([
    "rumpus-copy=on; Max-Age=34560000; Path=/; SameSite=Lax",
  ]);
  const tablet = await linkedBrowser(phone);
  phone.cookies.set("rumpus-copy", "on");
  await tablet.post("player/erase");
  expect(await pageCookies(phone)).toEqual([expect.stringMatching(/^rumpus-copy=; Max-Age=0/)]);
});

test("a large copy cannot be read or rewritten without end", async () => {
  const content = "a".repeat(600_000);
  const phone = await withCopy(await serveHere({ env: { LIMIT_SCALE: "0.005" } }), content);
  const { id, revision } = (await read(phone)).copy;
  for (let reads = 0; reads < 2; reads++) await read(phone);
  expect((await read(phone)).refusal.code).toBe("too-many");
  const written = await phone.post("copy/write", { over: { id, revision }, content });
  expect(written.refusal.code).toBe("too-many");
});
