import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import type { Millis } from "#engine/game.ts";
import type { Report } from "../report.ts";
import { PHONE } from "./phone.ts";
import { type Taps, watchTaps } from "./taps.ts";
import { Visitor } from "./visitor.ts";

export const SITE = "dist";

/** Lighthouse's mobile profile: slow 4G, and a processor four times slower than this one. */
const SLOW_4G = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;
/** For the last tap to be painted and reported. */
const SETTLING: Millis = 500;

export interface Visit {
  /** On the slow phone that is measured. */
  readonly player: Visitor;
  /** On a quick device of their own, to make a link or take the other seat. */
  readonly friend: Visitor;
}

/** A way into the site, as a first visit takes it. */
export interface Route {
  readonly title: string;
  /** Ends when the route is playable. */
  reach(visit: Visit): Promise<void>;
  /** A few taps more. None may load a new page, which would lose its timing. */
  play?(visit: Visit): Promise<void>;
}

export interface RouteFigures extends Taps {
  /** Until the route is playable. */
  readonly requests: number;
  /** Gzipped, until the route is playable. */
  readonly javascriptBytes: number;
  readonly playableMillis: Millis;
  readonly javascriptBytesAfterPlay: number;
}

/** The home page or a game. */
export interface Part<Name extends string = string> {
  readonly title: string;
  readonly routes: Record<Name, Route>;
  /** What is measured for this game only. It is `alone` when no other game was asked for. */
  measureMore?(run: {
    routes: Record<Name, RouteFigures>;
    browser: Browser;
    alone: boolean;
  }): Promise<Report>;
}

export async function measureRoute(
  route: Route,
  browser: Browser,
  baseURL: string,
): Promise<RouteFigures> {
  // What a service worker fetches escapes the throttle.
  const device = { ...PHONE, baseURL, serviceWorkers: "block" as const };
  const [page, other] = await Promise.all([
    browser.newPage(device),
    browser.newPage({ ...device, reducedMotion: "reduce" }),
  ]);
  try {
    const fetched = new Set(["/sw.js"]);
    let asked = 0;
    page.on("request", (request) => {
      asked++;
      fetched.add(new URL(request.url()).pathname);
    });
    const timeTaps = await watchTaps(page);
    await throttle(page);
    const visit = { player: new Visitor(page), friend: new Visitor(other) };

    await route.reach(visit);
    const playableMillis = await page.evaluate(() => performance.now());
    const requests = asked;
    const javascriptBytes = await weigh([...fetched]);
    await route.play?.(visit);
    await page.evaluate(settle, SETTLING);
    const javascriptBytesAfterPlay = await weigh([...fetched]);
    const taps = timeTaps(visit.player.taps);
    return { requests, javascriptBytes, playableMillis, ...taps, javascriptBytesAfterPlay };
  } finally {
    await Promise.all([page.close(), other.close()]);
  }
}

async function throttle(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_4G });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

async function weigh(paths: readonly string[]): Promise<number> {
  const scripts = paths.filter((path) => path.endsWith(".js"));
  const files = await Promise.all(scripts.map((path) => Bun.file(join(SITE, path)).bytes()));
  return files.reduce((sum, file) => sum + Bun.gzipSync(file).length, 0);
}

/** Runs in the page, so that a busy one gets longer. */
async function settle(pause: Millis): Promise<void> {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, pause));
  await new Promise(requestAnimationFrame);
}
