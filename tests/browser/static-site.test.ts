import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { PACK_SAMPLES } from "#games/number8/theme/pack-samples.ts";
import { button, launchOptions, PHONE } from "#tests/support/browser.ts";
import { buildPages } from "#tests/support/build-site.ts";
import { handOf, labels, playTurn } from "#tests/support/number8-pages.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { playUntil } from "../../bench/pages/player.ts";
import { hostStatically } from "../../bench/static-host.ts";

const scratch = scratchFolder();
const [OLD, NEW] = ["old", "new"].map((version) => join(scratch, version));

/** Two releases that share no file's address. */
beforeAll(() => {
  for (const [folder, assets] of [
    [OLD, "old-assets"],
    [NEW, "new-assets"],
  ]) {
    buildPages("--outDir", folder, "--assetsDir", assets);
  }
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Visits the site in a browser with a real profile, which installing needs. */
async function visit(options) {
  const host = hostStatically(options);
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
    if (request.url().startsWith("http") && !request.url().startsWith(host.url))
      faults.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    const found = [...faults];
    await Promise.all([device.close(), host.stop()]);
    expect(found).toEqual([]);
  });
  const page = await device.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, device, page };
}

const deal = (page) => page.evaluate(playUntil, { goal: "first-turn", pause: 50 });
const blankPictures = (page) =>
  page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).length);
const versionOf = (page) => page.locator("script[type=module]").getAttribute("src");

test("the site names the spec's domain", () => {
  expect(readFileSync(join(OLD, "CNAME"), "utf8")).toBe("number8.deanlofts.xyz\n");
});

test.each(["/", "/games/number-8/"])(
  "at %s it installs, and plays offline after one visit",
  async (path) => {
    const { host, device, page } = await visit({ folder: () => OLD, path });
    const devtools = await device.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });

    await host.stop();
    await devtools.send("Network.clearBrowserCache");
    await page.goto(`${host.url}?from=a-friend`);
    await deal(page);
    await playTurn(page);
    expect(await page.title()).toBe("Number 8");
    expect(await page.getByRole("link", { name: "All games" }).count()).toBe(0);
    await expect.poll(() => blankPictures(page)).toBe(0);
  },
);

test("a card pack is downloaded only when it is chosen, and then plays offline", async () => {
  const { host, device, page } = await visit({ folder: () => OLD, path: "/games/number-8/" });
  const stored = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return requests.map(({ url }) => url).filter((url) => /\/(avatar|card|figure)-/.test(url));
    });
  const ONE_PACK = 12 + 51 + 12;
  const inAdvance = await stored();
  expect(inAdvance).toHaveLength(ONE_PACK + PACK_SAMPLES.length);

  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Halloween" }).check();
  await expect.poll(stored).toHaveLength(inAdvance.length + ONE_PACK);
  const costumes = (await stored()).slice(inAdvance.length);

  await host.stop();
  await (await device.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await deal(page);
  const faces = await handOf(page)
    .locator("img")
    .evaluateAll((all) => all.map(({ src }) => src));
  expect(faces).toHaveLength(10);
  expect(costumes).toEqual(expect.arrayContaining(faces));
  await expect.poll(() => blankPictures(page)).toBe(0);
});

test("an update waits for the game's tab to close, and the game carries over", async () => {
  let folder = OLD;
  const { host, device, page } = await visit({ folder: () => folder });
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
  expect(await versionOf(page)).toContain("old-assets");

  const [newWorker] = device.serviceWorkers().slice(-1);
  await page.close();
  await expect.poll(() => newWorker.evaluate(() => serviceWorker.state)).toBe("activated");
  const reopened = await device.newPage();
  await reopened.goto(host.url);
  expect(await versionOf(reopened)).toContain("new-assets");
  await expect.poll(() => labels(handOf(reopened))).toEqual(hand);
});
