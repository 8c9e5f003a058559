import type { Millis } from "#engine/game.ts";
import type { Services } from "#server/served-game.ts";

export type Clock = Pick<Services, "now" | "wait">;

/**
 * Runs work that is stopped by `stop`, or as soon as the `guard` beside it ends.
 * The guard is stopped when the work ends.
 */
export async function guarded<Value>(
  guard: (stop: AbortSignal) => Promise<unknown>,
  stop: AbortSignal,
  work: (stop: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const over = new AbortController();
  const guarding = guard(over.signal).finally(() => over.abort());
  const working = work(AbortSignal.any([stop, over.signal])).finally(() => over.abort());
  await Promise.allSettled([guarding, working]);
  await guarding;
  return working;
}

export function within<Value>(
  { wait }: Clock,
  limit: Millis,
  stop: AbortSignal,
  work: (stop: AbortSignal) => Promise<Value>,
): Promise<Value> {
  return guarded((over) => wait(limit, over), stop, work);
}
