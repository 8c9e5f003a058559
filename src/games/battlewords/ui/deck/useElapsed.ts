import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { Clock } from "../../rules/state.ts";

/** Several looks a second, so that no second is skipped when a timer fires late. */
const TICK: Millis = 250;

/** The time on the game's clock, kept up to date while it runs. */
export function useElapsed(clock: Clock): Millis {
  const [now, setNow] = useState(Date.now);
  const running = clock.kind === "running";
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => setNow(Date.now()), TICK);
    return () => clearInterval(timer);
  }, [running]);

  if (clock.kind === "waiting") return 0;
  return clock.kind === "running" ? now - clock.since : clock.took;
}
