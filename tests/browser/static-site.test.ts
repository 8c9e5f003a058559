import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { finishedGame } from "#games/number8/testing/finished-game.ts";
import { PACK_SAMPLES } from "#games/number8/theme/pack-samples.ts";
import { button, goOffline, launchOptions, PHONE } from "#tests/support/browser.ts";
import { buildPages } from "#tests/support/build-site.ts";
import {
  expectBackThroughScreens,
  handOf,
  labels,
  playTurn,
} from "#tests/support/number8/pages.ts";
import { roomAfter, storeGame } from "#tests/support/number8/stored-game.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { playUntil } from "../../bench/pages/player.ts";
import { serveStatic } from "../../bench/static-server.ts";

const scratch = scratchFolder();
const [OLD, NEW] = ["old", "new"].map((version) => join(scratch, version));

/** The same build with every file at a new address, which is all that an update is to a browser. */
function releaseAgain() {
  cpSync(OLD, NEW, { recursive: true });
  renameSync(join(NEW, "assets"), join(NEW, "new-assets"));
  const moved = (name) =>
    readFileSync(join(OLD, name), "utf8").replaceAll("assets/", "new-assets/");
  const revision = (folder) =>
    createHash("md5")
      .update(readFileSync(join(folder, "index.html")))
      .digest("hex");
  writeFileSync(join(NEW, "index.html"), moved("index.html"));
  writeFileSync(join(NEW, "sw.js"), moved("sw.js").replace(revision(OLD), revision(NEW)));
}

beforeAll(() => {
  buildPages("--outDir", OLD);
  releaseAgain();
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Visits the site in a browser with a real profile, which installing needs. */
async function visit(options) {
  const server = serveStatic(options);
  const device = await chromium.launchPersistentContext("", {
    ...launchOptions(),
    ...PHONE,
    reducedMotion: "reduce",
  });
  const faults = [];
  device.on("weberror", (fault) => faults.push(fault.error().stack));
  device.on(
    "requestfailed",
    (request) =>
      request.failure().errorText !== "net::ERR_ABORTED" && faults.push(`Lost ${request.url()}`),
  );
  device.on(
    "response",
    (response) => response.status() >= 400 && faults.push(`No ${response.url()}`),
  );
  device.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(server.url))
      faults.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    const found = [...faults];
    await Promise.all([device.close(), server.stop()]);
    expect(found).toEqual([]);
  });
  const page = await device.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, device, page };
}

const deal = (page) => page.evaluate(playUntil, { goal: "first-turn", pause: 50 });
const blankPictures = (page) =>
  page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).length);
const versionOf = (page) => page.locator("script[type=module]").getAttribute("src");

test("the site names the spec's domain", () => {
  expect(readFileSync(join(OLD, "CNAME"), "utf8")).toBe("number8.deanlofts.xyz\n");
});

test("the site has no TV, and nothing else that needs a server", () => {
  const scripts = [...new Bun.Glob("assets/**/*.js").scanSync(OLD)];
  expect(scripts).toContainEqual(expect.stringMatching(/number8\/play-/));
  expect(scripts.filter((name) => /\/(tv|keeping|screens)-/.test(name))).toEqual([]);
  const code = scripts.map((name) => readFileSync(join(OLD, name), "utf8")).join("");
  const found = ["/api/", "WebSocket", "pushManager", "setAppBadge", "rumpus-player", "wakeLock"];
  expect(found.filter((word) => code.includes(word))).toEqual([]);
});

test("Back closes one dialog or screen at a time, and leaves only from the main menu", async () => {
  const { page } = await visit({ folder: () => OLD, path: "/games/number-8/" });
  await expectBackThroughScreens(page);
  await page.goBack();
  await expect.poll(() => page.url()).toBe("about:blank");
});

test("a game can be reviewed offline, and Back closes the review", async () => {
  const { server, page } = await visit({ folder: () => OLD, path: "/games/number-8/" });
  await button(page, "Single Player").waitFor();
  const { journal } = finishedGame(3);
  await storeGame(page, roomAfter(journal), journal);
  await server.stop();
  await page.goto(`${server.url}?screen=table`);
  await button(page, "Review").click();
  await page.getByText(/no real mistake|played them well|could have been better/).waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Play Again").waitFor();
});

test("under a path, a screen has an address of its own, and phases are shared by the menu's", async () => {
  const { server, page } = await visit({ folder: () => OLD, path: "/games/number-8/" });
  await button(page, "Single Player").click();
  await button(page, /Change/).click();
  await button(page, "Share").click();
  expect(await page.getByLabel("Link", { exact: true }).inputValue()).toContain(`${server.url}#`);
  expect(page.url()).toBe(`${server.url}?screen=single`);

  await page.goto(`${server.url}?screen=online`);
  await page.getByRole("link", { name: "Play Number 8" }).click();
  await button(page, "Single Player").waitFor();
  expect(page.url()).toBe(server.url);
});

async function expectInstallable({ device, page }) {
  const devtools = await device.newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
}

async function expectPlayableOffline({ server, device, page }, checkDeal) {
  await server.stop();
  await (await device.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${server.url}?from=a-friend`);
  await deal(page);
  await checkDeal?.();
  await playTurn(page);
  expect(await page.title()).toBe("Number 8");
  expect(await page.getByRole("link", { name: "All games" }).count()).toBe(0);
  await expect.poll(() => blankPictures(page)).toBe(0);
}

test("at a domain's root it installs, and after one visit plays offline in every language", async () => {
  const visited = await visit({ folder: () => OLD });
  await expectInstallable(visited);
  await expectPlayableOffline(visited);

  const { page } = visited;
  for (const [language, hand] of [
    ["es", "Tu mano"],
    ["fr", "Ta main"],
  ]) {
    await page.evaluate(
      (value) => localStorage.setItem("rumpus:language", JSON.stringify({ format: 1, value })),
      language,
    );
    await page.reload();
    await page.getByRole("list", { name: hand }).waitFor();
  }
});

test("under a path the tour is played offline, and a stop survives a reload", async () => {
  const { server, page } = await visit({ folder: () => OLD, path: "/games/number-8/" });
  await server.stop();
  await button(page, /^The Tour/).click();
  await button(page, "Play stop 1").click();
  await button(page, "Stars: 0 of 3").waitFor();
  await page.reload();
  await button(page, "Draw a card").waitFor();
  await page.evaluate(() => history.back());
  await button(page, "Continue stop 1").waitFor();
});

test("under a path it installs, downloads a card pack only when chosen, and plays it offline", async () => {
  const visited = await visit({ folder: () => OLD, path: "/games/number-8/" });
  const { page } = visited;
  await expectInstallable(visited);
  const stored = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return requests.map(({ url }) => url).filter((url) => /\/(card|\w+\.album)-/.test(url));
    });
  // The pack has albums of cards, figures and portraits, but not of buttons or stickers.
  const [STANDARD_ALBUMS, PACK_ALBUMS] = [5, 3];
  const inAdvance = await stored();
  expect(inAdvance).toHaveLength(STANDARD_ALBUMS + PACK_SAMPLES.length);

  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Halloween" }).check();
  await expect.poll(stored).toHaveLength(inAdvance.length + PACK_ALBUMS);
  const isSample = (url) => PACK_SAMPLES.some((name) => url.includes(name));
  const costumes = (await stored()).filter((url) => url.includes("/optional/") || isSample(url));

  await expectPlayableOffline(visited, async () => {
    const faces = await handOf(page)
      .locator("img")
      .evaluateAll((all) => all.map(({ src }) => src));
    expect(faces).toHaveLength(10);
    const fileOf = (face) => /assets\/.*?\.(json|svg)/.exec(face)[0];
    expect(costumes.map(fileOf)).toEqual(expect.arrayContaining(faces.map(fileOf)));
  });
});

test("an update waits for the game's tab to close, and the game carries over", async () => {
  let folder = OLD;
  const { server, device, page } = await visit({ folder: () => folder });
  await deal(page);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  folder = NEW;
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  await registration.evaluate((each) => each.update().then(() => {}));
  await expect.poll(() => registration.evaluate((each) => each.waiting !== null)).toBe(true);
  await button(page, "Draw a card").click();
  await expect.poll(() => handOf(page).count()).toBe(11);
  const hand = await labels(handOf(page));
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await page.reload();
  expect(await versionOf(page)).toContain("./assets/");

  const [newWorker] = device.serviceWorkers().slice(-1);
  await page.close();
  await expect.poll(() => newWorker.evaluate(() => serviceWorker.state)).toBe("activated");
  const reopened = await device.newPage();
  await reopened.goto(server.url);
  expect(await versionOf(reopened)).toContain("new-assets");
  await expect.poll(() => labels(handOf(reopened))).toEqual(hand);
});

test("cut off before it is kept, it says so, and trying again does not lose the page", async () => {
  const server = serveStatic({ folder: () => OLD });
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage({
    ...PHONE,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.route("**/{extras,phases}-*.js", (route) => route.abort());
  await page.goto(server.url);
  await button(page, "Single Player").click();
  await goOffline(page);
  await button(page, /Change/).click();
  await page.getByText(/^You are offline/).waitFor();
  await button(page, "Try again").click();
  await page.getByText("Still no connection.").waitFor();
  await button(page, "Close").click();
  await button(page, "Deal!").waitFor();
});

test("its service worker has nothing of Web Push, or of the server", () => {
  expect(readFileSync(join(OLD, "sw.js"), "utf8")).not.toMatch(
    /showNotification|pushManager|\/api\/|Te toca/,
  );
});

test("its page has the notice for browsers that are too old", () => {
  expect(readFileSync(join(OLD, "index.html"), "utf8")).toContain("This browser is too old");
});
