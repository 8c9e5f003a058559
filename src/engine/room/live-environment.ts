// biome-ignore-all lint/style/noRestrictedGlobals: this file is where real time enters the engine

import type { Millis } from "../game.ts";
import type { SteadyTime } from "../game-time.ts";
import { freshId, freshSeed } from "../random.ts";
import type { RoomEnvironment } from "./environment.ts";

/** The real clocks and real randomness, which are the same in the server and the browser. */
export function makeLiveEnvironment({
  store,
  report,
}: Pick<RoomEnvironment, "store" | "report">): RoomEnvironment {
  return {
    store,
    report,
    now: () => Date.now(),
    runningTime: () => performance.now(),
    steadyTime: ownSteadyTime,
    wait,
    freshSeed,
    freshId,
  };
}

let ownClock: string | undefined;

/** Reads a steady clock that starts again with each page or process. */
export function ownSteadyTime(): SteadyTime {
  ownClock ??= freshId();
  return { clock: ownClock, millis: Math.floor(performance.now()) };
}

export function wait(duration: Millis, stop: AbortSignal): Promise<void> {
  if (stop.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(finish, duration);
    stop.addEventListener("abort", finish);
    function finish(): void {
      clearTimeout(timer);
      stop.removeEventListener("abort", finish);
      resolve();
    }
  });
}
