import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { FROM_SOURCE, scratchFolder, startRumpus } from "#tests/support/rumpus-process.ts";
import { startFirefox } from "./firefox.ts";
import { HOME_NETWORK_NAME, startProxy } from "./proxy.ts";
import { takeTab } from "./tab.ts";
import { startWebKit } from "./webkit.ts";

const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };
const [BUN, MAIN] = FROM_SOURCE;

export const SITE = `http://${HOME_NETWORK_NAME}`;

/** The options of a test: the engines run side by side, but each has only one tab. */
export const inTurn = { concurrent: false };

export const startServer = (env = {}) =>
  startRumpus({ command: [BUN, "--preload", resolve("tests/support/no-pauses.ts"), MAIN], env });

/**
 * Defines tests once for each engine. By the time that one runs, `browser` has its `tab` and `proxy`.
 * A test fails if a page throws or breaks its policy.
 */
export function inEachEngine(getServers, defineTests) {
  describe.concurrent.each(Object.keys(ENGINES))("%s", (engine) => {
    const browser = { engine, proxy: undefined, tab: undefined };
    const stops = [];

    beforeAll(async () => {
      const home = scratchFolder();
      stops.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
      browser.proxy = await startProxy(getServers());
      stops.push(browser.proxy.stop);
      const send = await ENGINES[engine](home, browser.proxy.port, (stop) => stops.push(stop));
      browser.tab = await takeTab(engine, send);
    });
    afterEach(() => expect(browser.proxy.faults.splice(0)).toEqual([]));
    afterAll(async () => {
      for (const stop of stops.toReversed()) await stop();
    });

    defineTests(browser);
  });
}
