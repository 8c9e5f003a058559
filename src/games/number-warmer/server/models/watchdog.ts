import type { Services } from "#server/served-game.ts";

export type Timers = Pick<Services, "now" | "wait">;

/**
 * Runs `work` and `watchdog` together. The work is aborted when the watchdog returns or `stop`
 * fires, and the watchdog is aborted when the work ends.
 */
export async function runWithWatchdog<Value>(
  watchdog: (stop: AbortSignal) => Promise<unknown>,
  stop: AbortSignal,
  work: (stop: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const over = new AbortController();
  const watching = watchdog(over.signal).finally(() => over.abort());
  const working = work(AbortSignal.any([stop, over.signal])).finally(() => over.abort());
  await Promise.allSettled([watching, working]);
  await watching;
  return working;
}
