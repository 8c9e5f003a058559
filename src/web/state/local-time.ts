import { useSyncExternalStore } from "react";
import { addDays, type Day, dayAt } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";

/** How many minutes this device's clock is ahead of UTC at a moment. */
export function offsetAt(moment: Millis): number {
  // Negating would make Greenwich -0, which does not survive being stored.
  return 0 - new Date(moment).getTimezoneOffset();
}

export function localDay(moment: Millis): Day {
  return dayAt(moment, offsetAt(moment));
}

/**
 * When a date begins on this device. Without a `Z` the time is local, and a midnight that daylight
 * saving skips is read as the first moment after it.
 */
function startOf(date: Day): Millis {
  return Date.parse(`${date}T00:00`);
}

/** How long until the next date begins here. A day is not always 24 hours. */
export function untilTomorrow(now: Millis): Millis {
  return startOf(addDays(localDay(now), 1)) - now;
}

/** Reads the clock every second, and draws again whenever that gives a different string. */
export function useClock(read: (now: Millis) => string): string {
  return useSyncExternalStore(everySecond, () => read(Date.now()));
}

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** One timer set for midnight would miss it after sleep, or after a change of zone or clock. */
export function useToday(): Day {
  return useClock(localDay);
}
