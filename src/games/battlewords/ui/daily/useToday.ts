import { useSyncExternalStore } from "react";
import type { Day } from "../../contests/calendar.ts";
import { localDay } from "./local-time.ts";

/** A timer set for midnight would miss it after sleep, or a change of zone or clock. */
export function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function useToday(): Day {
  return useSyncExternalStore(everySecond, () => localDay(Date.now()));
}
