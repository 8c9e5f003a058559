import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { wordsRead } from "#tests/support/battlewords/lists.ts";
import { button, goOffline, launchOptions, PHONE } from "#tests/support/browser.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { dealQuickNumber8, finishNumber8, winBattleWords } from "#tests/support/whole-games.ts";
import { serveHere } from "#tests/support/wire.ts";

const OPTIONAL_CACHE = "rumpus-optional:/";

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
const cellNames = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const shelf = (page) => page.locator("nav h2 ~ small").allInnerTexts();
const scriptOf = (page) => page.locator("script[type=module]").getAttribute("src");
const isOptional = (path) => path.includes("/optional/");

/** A worker takes control once it has the whole precache. */
const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });

async function newPhone() {
  // Installing needs a real profile, and loopback counts as secure.
  const options = { ...launchOptions(), ...PHONE, reducedMotion: "reduce" };
  const device = await chromium.launchPersistentContext("", options);
  onTestFinished(() => device.close());
  device.setDefaultTimeout(20_000);
  const page = await device.newPage();
  return { device, page, session: await device.newCDPSession(page) };
}

/** A new phone's first visit, which lasts until the site is cached. */
async function visit(path, env = {}) {
  const server = await startRumpus({ env: { ...process.env, ...env } });
  onTestFinished(server.stop);
  const { page, session } = await newPhone();
  await page.goto(server.url + path);
  await untilCached(page);
  async function loseServer() {
    await server.kill("SIGKILL");
    await session.send("Network.clearBrowserCache");
  }
  return { page, session, loseServer, url: server.url };
}

/** A server of a copy of the built site, whose files a test can change. */
async function serveCopy() {
  const site = testFolder();
  cpSync("dist", site, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  const edit = (name, change) =>
    writeFileSync(join(site, name), change(readFileSync(join(site, name), "utf8")));
  return { site, edit, url: (await serveHere({ site })).url };
}

test("BattleWords installs, and plays on with no server", async () => {
  const { page, session, loseServer, url } = await visit("/battlewords");
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const untouched = await cellNames(page);
  await page.getByRole("gridcell").first().click();
  await expect.poll(() => cellNames(page)).not.toEqual(untouched);
  const board = await cellNames(page);

  await loseServer();
  await page.reload();
  await expect.poll(() => cellNames(page)).toEqual(board);
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await page.getByRole("dialog").getByRole("list", { name: "Words" }).waitFor();
  await button(page.getByRole("dialog"), "New game").click();
  await button(page, "Give up").waitFor();
  expect(await cellNames(page)).not.toEqual(board);

  await page.goto(`${url}/battlewords/lists`);
  await page.getByLabel("Upload").setInputFiles("tests/cases/real-lists/synonym-column.csv");
  await expect.poll(() => wordsRead(page)).toContain("OTTER");
  await button(page, "Play").click();
  await page.getByText("synonym-column", { exact: true }).waitFor();

  // The shelf says what will not run, in a language that was never used while the server was up.
  await page.goto(url);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Français" }).click();
  await page.getByText("Le serveur est injoignable.").waitFor();
  await expect
    .poll(() => shelf(page))
    .toEqual(["A besoin du serveur", expect.stringMatching(/^1/), expect.stringMatching(/^2/)]);

  for (const path of ["/healthz", "/api/battlewords/daily", "/release.json"]) {
    await expect(page.goto(url + path), path).rejects.toThrow("ERR_CONNECTION_REFUSED");
    await page.waitForURL(/^chrome-error/).catch(() => {});
  }
});

test.each([
  ["the daily", "/battlewords/daily"],
  ["a challenge link", "/?game_id=AAAAAAAA"],
])("after a first visit by %s, BattleWords is ready and can be won", async (_, path) => {
  const { page, loseServer, url } = await visit(path);
  await loseServer();
  await page.goto(url);
  await expect
    .poll(() => shelf(page))
    .toEqual(["Needs the server", "1 player", expect.stringMatching(/^2–6/)]);
  await page.getByRole("link", { name: /BattleWords/ }).click();
  expect(await winBattleWords(page)).toHaveLength(6);
  await button(page, "Review").click();
  await page.getByText(/^You beat par by/).waitFor();
});

test("after a look at the shelf, Number 8 is played to its end with every picture", async () => {
  const { page, loseServer, url } = await visit("/");
  expect((await cachedPaths(page)).filter(isOptional)).toEqual([]);
  await loseServer();
  const lost = [];
  page.on("requestfailed", (request) => {
    if (request.failure().errorText !== "net::ERR_ABORTED") lost.push(request.url());
  });
  await page.goto(url);
  await page.getByText("The server cannot be reached.").waitFor();
  await expect.poll(async () => (await shelf(page))[2]).toMatch(/^2–6/);
  await page.getByRole("link", { name: /Number 8/ }).click();
  await dealQuickNumber8(page);
  await finishNumber8(page);
  expect(lost.filter((file) => file.includes("/assets/") && !file.endsWith(".mp3"))).toEqual([]);
});

test("while the precache lacks a file no game is called ready, yet a game that has opened can end", async () => {
  const { edit, url } = await serveCopy();
  edit("sw.js", (worker) => worker.replace("assets/number8/", "assets/number8/gone-"));
  const { page } = await newPhone();
  await page.goto(url);
  await page.getByRole("link", { name: /BattleWords/ }).click();
  await page.getByRole("gridcell").first().waitFor();
  await expect.poll(() => cachedPaths(page)).not.toEqual([]);
  await page.waitForFunction(() => navigator.serviceWorker.controller === null);
  await goOffline(page);
  await page.goBack();
  await expect
    .poll(() => shelf(page))
    .toEqual(["Needs the server", "Not downloaded yet", "Not downloaded yet"]);
  await page.goForward();
  expect(await winBattleWords(page)).toHaveLength(6);
});

test("a word list that cannot be downloaded leaves a way out", async () => {
  const { edit, url } = await serveCopy();
  edit("sw.js", () => "");
  const { device, page } = await newPhone();
  await device.route("**/*.txt", (route) => route.abort());
  await page.goto(`${url}/battlewords`);
  const error = page.getByRole("dialog", { name: "The word list did not download" });
  await error.waitFor();
  await goOffline(page);
  await error.getByRole("link", { name: "All games" }).click();
  await expect.poll(async () => (await shelf(page))[1]).toBe("Not downloaded yet");
});

test("a site of one game caches no other, and opens offline as that game", async () => {
  const { page, loseServer } = await visit("/", { RUMPUS_GAME: "BattleWords" });
  expect((await cachedPaths(page)).filter((path) => /^\/assets\/number/.test(path))).toEqual([]);
  await loseServer();
  await page.reload();
  expect(await winBattleWords(page)).toHaveLength(6);
});

test("an installed app caches the optional files too, such as sounds and card packs", async () => {
  const { device, page } = await newPhone();
  // A headless browser cannot open an app's own window.
  await device.addInitScript(() => {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query.replace("(display-mode: standalone)", "all"));
  });
  await page.goto((await serveHere({ site: "dist" })).url);
  const built = [...new Bun.Glob("**/optional/*.{mp3,svg,js,json,txt,woff2}").scanSync("dist")];
  expect(built.length).toBeGreaterThan(30);
  expect(built).toContainEqual(expect.stringContaining("optional/cards.album"));
  await expect
    .poll(async () => (await cachedPaths(page)).filter(isOptional), { timeout: 60_000 })
    .toHaveLength(built.length);
});

test("on a full disk, a card pack that is chosen shows all the same", async () => {
  const { page, session, url } = await visit("/number8");
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await session.send("Storage.overrideQuotaForOrigin", { origin: url, quotaSize: 1 });
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Halloween" }).check();
  await page.keyboard.press("Escape");
  await dealQuickNumber8(page);
  const cards = page.locator("img[src*='/optional/']");
  await expect.poll(() => cards.count()).toBeGreaterThan(0);
  await expect
    .poll(() => cards.evaluateAll((all) => all.every(({ naturalWidth }) => naturalWidth > 0)))
    .toBe(true);
  expect((await cachedPaths(page)).filter((path) => /optional\/cards\./.test(path))).toEqual([]);
  expect(errors).toEqual([]);
});

test("a new release shows at the next load, and only its files stay cached", async () => {
  const { site, edit, url } = await serveCopy();
  const { page } = await newPhone();
  await page.goto(`${url}/number8`);
  // The music starts at this tap, before there is a worker to see it.
  await button(page, "Options").click();
  await untilCached(page);
  const music = expect.stringContaining("/optional/audio-music-menu");
  await expect.poll(() => cachedPaths(page)).toContainEqual(music);

  const old = await scriptOf(page);
  const stale = "/assets/number8/optional/old.svg";
  await page.evaluate(
    async ([name, path]) => (await caches.open(name)).put(path, new Response()),
    [OPTIONAL_CACHE, stale],
  );
  // A file that the page names and this screen does not use.
  const [replaced] = /assets\/battlewords\/play-[\w-]+\.js/.exec(
    readFileSync("dist/index.html", "utf8"),
  );
  renameSync(join(site, replaced), join(site, "assets/next.js"));
  edit("index.html", (html) => html.replaceAll(replaced, "assets/next.js"));
  edit("sw.js", (worker) =>
    worker.replace(replaced, "assets/next.js").replaceAll('"revision":"', '"revision":"next-'),
  );

  await page.reload();
  expect(await page.content()).toContain("assets/next.js");
  await expect.poll(() => cachedPaths(page), { timeout: 60_000 }).not.toContain(`/${replaced}`);
  await expect.poll(() => cachedPaths(page)).not.toContain(stale);
  expect(await cachedPaths(page)).toEqual(expect.arrayContaining([old, "/assets/next.js", music]));
});

test("the worker and the cache of release 0.1.0 give way", async () => {
  const { edit, url } = await serveCopy();
  // All that matters of it here: it takes control at once, and stores assets in "rumpus".
  edit(
    "sw.js",
    () => `skipWaiting();
      onactivate = (event) => event.waitUntil(clients.claim());
      addEventListener("fetch", (event) => event.request.url.includes("/assets/") &&
        event.waitUntil(caches.open("rumpus").then((cache) => cache.add(event.request))));`,
  );
  const { page } = await newPhone();
  const cacheNames = () => page.evaluate(() => caches.keys());
  await page.goto(url);
  await untilCached(page);
  await page.reload();
  await expect.poll(cacheNames).toEqual(["rumpus"]);

  edit("sw.js", () => readFileSync("dist/sw.js", "utf8"));
  await page.reload();
  await expect.poll(cacheNames, { timeout: 60_000 }).not.toContain("rumpus");
  expect(await cachedPaths(page)).toContain(await scriptOf(page));
});
