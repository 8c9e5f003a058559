import type { Browser, CDPSession, Page } from "playwright-core";
import type { Millis } from "#engine/game.ts";
import { sum } from "../rates.ts";
import { type StaticOptions, type StaticServer, serveStatic } from "../static-server.ts";

export const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };

/** Lighthouse's mobile profile: slow 4G, and a processor four times slower than this one. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;

/** How long a page has to come to rest, and how long it is then watched. */
const SETTLING: Millis = 8000;
const WATCHED: Millis = 5000;

/** Gives a function that brings the page back to full speed. */
export async function slowDown(page: Page): Promise<() => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return async () => {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await devtools.detach();
  };
}

/**
 * Stops the site's service worker, as the time between two visits would, and puts it on the slow
 * line too, since a page's own limits do not reach it.
 */
export async function slowDownServiceWorker(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const { targetInfos } = await devtools.send("Target.getTargets");
  for (const { type, targetId } of targetInfos) {
    if (type !== "service_worker") continue;
    const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
    const commands = [
      { id: 1, method: "Network.enable" },
      { id: 2, method: "Network.emulateNetworkConditions", params: SLOW_4G },
    ];
    for (const message of commands.map((command) => JSON.stringify(command))) {
      await devtools.send("Target.sendMessageToTarget", { sessionId, message });
    }
  }
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
}

/** The share of one core that all the browser's processes use while nobody touches it. */
export async function measureRest(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  await Bun.sleep(SETTLING);
  const before = await cpuTimes(devtools);
  await Bun.sleep(WATCHED);
  const after = await cpuTimes(devtools);
  await devtools.detach();
  return sum([...after].map(([id, time]) => time - (before.get(id) ?? 0))) / WATCHED;
}

async function cpuTimes(devtools: CDPSession): Promise<Map<number, Millis>> {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

/** Measures a first visit to a static host, on a phone that is not slowed. */
export async function visitStatically<Figures>(
  browser: Browser,
  options: StaticOptions,
  measure: (page: Page, server: StaticServer) => Promise<Figures>,
): Promise<Figures> {
  const server = serveStatic(options);
  const page = await browser.newPage(PHONE);
  try {
    return await measure(page, server);
  } finally {
    await page.close();
    await server.stop();
  }
}
