import type { Page } from "playwright-core";
import type { Millis } from "#engine/game.ts";

/** The browser reports no event that was quicker than this. */
const QUICKEST_REPORTED: Millis = 16;

export interface Taps {
  readonly taps: number;
  /** From a finger's touch or release to the next paint. */
  readonly medianTapMillis: Millis;
  readonly slowestTapMillis: Millis;
}

/** Times the page's taps with the Event Timing API. The answer gives the figures for `count` taps. */
export async function watchTaps(page: Page): Promise<(count: number) => Taps> {
  const slowestEvents = new Map<number, Millis>();
  await page.exposeFunction("noteEvent", (tap: number, duration: Millis) => {
    slowestEvents.set(tap, Math.max(duration, slowestEvents.get(tap) ?? 0));
  });
  await page.addInitScript(observeEvents, QUICKEST_REPORTED);

  return (count) => {
    const reported = [...slowestEvents.values()];
    const unreported = Array<Millis>(Math.max(0, count - reported.length)).fill(QUICKEST_REPORTED);
    const times = [...unreported, ...reported].sort((one, other) => one - other);
    return {
      taps: times.length,
      medianTapMillis: times[Math.floor(times.length / 2)] ?? Number.NaN,
      slowestTapMillis: times.at(-1) ?? Number.NaN,
    };
  };
}

declare function noteEvent(tap: number, duration: Millis): void;

/** Runs in the page. The several events of one tap share an ID. */
function observeEvents(durationThreshold: Millis): void {
  const wanted = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (interactionId) noteEvent(interactionId, duration);
    }
  }).observe(wanted);
}
