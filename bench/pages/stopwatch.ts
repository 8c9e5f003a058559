// A page's own timings, from the browser's Paint, Resource and Event Timing.

import type { Page } from "playwright-core";
import type { Millis } from "#engine/game.ts";

/** The browser reports no event that was quicker than this, and rounds the rest to 8 ms. */
const QUICKEST_REPORTED: Millis = 16;
/** For the last tap to be painted and reported. */
const SETTLING: Millis = 300;

export interface Arrival {
  /** The first paint with something in it. */
  readonly paintMillis: Millis;
  /** Until the page begins to handle the first tap. */
  readonly playableMillis: Millis;
  /** All that had arrived by then, as sent. */
  readonly requests: number;
  readonly bytes: number;
  readonly javascriptBytes: number;
}

export interface Tap {
  /** Since the address was opened. */
  readonly at: Millis;
  /** From the finger's touch or release to the next paint, whichever is longer. */
  readonly millis: Millis;
}

declare const stopwatch: { releases: Millis[]; events: PerformanceEventTiming[] };

/** Call it before the page opens. */
export async function startStopwatch(page: Page): Promise<void> {
  await page.addInitScript((durationThreshold) => {
    const heard: typeof stopwatch = { releases: [], events: [] };
    Object.assign(window, { stopwatch: heard });
    addEventListener("pointerup", ({ timeStamp }) => heard.releases.push(timeStamp), true);
    const wanted = { type: "event", durationThreshold };
    new PerformanceObserver((list) => {
      heard.events.push(...(list.getEntries() as PerformanceEventTiming[]));
    }).observe(wanted);
  }, QUICKEST_REPORTED);
}

export function readArrival(page: Page): Promise<Arrival> {
  return page.evaluate(async () => {
    const firstTap = await new Promise<PerformanceEventTiming>((resolve) => {
      const hear: PerformanceObserverCallback = (list) =>
        resolve(list.getEntries()[0] as PerformanceEventTiming);
      new PerformanceObserver(hear).observe({ type: "first-input", buffered: true });
    });
    const playableMillis = firstTap.processingStart;
    const files = ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .filter(({ responseEnd }) => responseEnd <= playableMillis);
    const weigh = (some: typeof files): number =>
      some.reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return {
      paintMillis: paint?.startTime ?? Number.NaN,
      playableMillis,
      requests: files.length,
      bytes: weigh(files),
      javascriptBytes: weigh(files.filter(({ name }) => name.endsWith(".js"))),
    };
  });
}

export async function readTaps(page: Page): Promise<Tap[]> {
  const { releases, events } = await page.evaluate(async (pause) => {
    await new Promise((resolve) => setTimeout(resolve, pause));
    await new Promise(requestAnimationFrame);
    const timed = stopwatch.events.filter(({ interactionId }) => interactionId);
    const plain = timed.map(({ startTime, duration }) => ({ startTime, duration }));
    return { releases: stopwatch.releases, events: plain };
  }, SETTLING);

  // A tap's events are its touch, a moment before its release, and then its release and its click.
  const releaseOf = (time: Millis): Millis | undefined => releases.find((at) => at >= time - 1);
  return releases.map((at) => {
    const own = events.filter(({ startTime }) => releaseOf(startTime) === at);
    return { at, millis: Math.max(QUICKEST_REPORTED, ...own.map(({ duration }) => duration)) };
  });
}
