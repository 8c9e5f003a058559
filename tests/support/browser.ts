import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findChromium, findLightestChromium } from "../../tools/find-chromium.js";
import { startRumpus } from "./rumpus-process.ts";

export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** A name that is not localhost, so pages lack what they lack on a home network's plain HTTP. */
const HOME_NETWORK_NAME = "rumpus.test";

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    `--host-resolver-rules=MAP ${HOME_NETWORK_NAME} 127.0.0.1`,
    "--no-proxy-server",
    // Emulating a graphics card costs more than drawing without one.
    "--disable-gpu",
    "--disable-software-rasterizer",
  ],
});

const launchChromium = () =>
  chromium.launch({ ...launchOptions(), executablePath: findLightestChromium() });

/**
 * Gives a test file a real server and Chromium. Each `open` is a new device.
 * A test fails if a page throws, breaks the content security policy, or asks another origin for anything.
 */
export function realSite(start = startRumpus, { decodesAudio = false } = {}) {
  let browser;
  let devices = [];
  let faults = [];
  const site = {
    server: undefined,
    async open(path, { before = async (_device) => {}, waitUntil = "load", ...options } = {}) {
      const baseURL = site.server.url.replace("127.0.0.1", HOME_NETWORK_NAME);
      const device = await browser.newContext({
        ...(options.viewport ? {} : PHONE),
        reducedMotion: "reduce",
        baseURL,
        ...options,
      });
      devices.push(device);
      device.setDefaultTimeout(20_000);
      device.on("weberror", (fault) => faults.push(fault.error().stack));
      device.on("console", (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
      device.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(baseURL)) faults.push(`Asked for ${url}`);
      });
      // Decoding minutes of music on every page is slow, and only the tests of sound need it.
      if (!decodesAudio) {
        await device.addInitScript(() => {
          BaseAudioContext.prototype.decodeAudioData = () => new Promise(() => {});
        });
      }
      await before(device);
      const page = await device.newPage();
      await page.goto(path, { waitUntil });
      return page;
    },
  };

  beforeAll(async () => {
    [site.server, browser] = await Promise.all([start(), launchChromium()]);
  }, 400_000);
  afterEach(async () => {
    await Promise.all(devices.map((device) => device.close()));
    const found = faults;
    [devices, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site.server?.stop();
  });
  return site;
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** A busy Chromium tells a page that it is offline before it stops its requests, so they stop first. */
export async function goOffline(page) {
  await page.context().route("**/*", (route) => route.abort("internetdisconnected"));
  await page.context().setOffline(true);
}

/** A page has loaded before its screen has: that comes with a later download. */
const screenShown = (page) => page.locator("main:visible").waitFor();

export async function expectAccessible(page) {
  await screenShown(page);
  // The default opens a second page for each check, for frames, of which the site has none.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // Axe leaves its one rule for WCAG 2.2 off unless asked.
  const { violations } = await axe
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

export async function expectNoScrolling(page) {
  await screenShown(page);
  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
  expect(overflow).toEqual({ across: 0, down: 0 });
}
