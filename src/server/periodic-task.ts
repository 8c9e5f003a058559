import type { Millis } from "#engine/game.ts";
import { wait } from "#engine/room/live-environment.ts";

/** Ends a chore, once any round of it that is under way is over. */
export type StopTask = () => Promise<void>;

/**
 * Does a job at once, so that restarts cannot put it off, and again after each rest. A round that
 * fails is reported.
 */
export function startPeriodicTask(
  pause: Millis,
  job: (stop: AbortSignal) => Promise<unknown>,
  report: (error: unknown) => void,
): StopTask {
  const control = new AbortController();
  const { signal } = control;
  const loop = (async () => {
    while (!signal.aborted) {
      await job(signal).catch(report);
      await wait(pause, signal);
    }
  })();
  return () => {
    control.abort();
    return loop;
  };
}
