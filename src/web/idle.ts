import { useEffect, useEffectEvent } from "react";
import type { Millis } from "#engine/game.ts";

/** With no download for this long, a screen has all that it was waiting for. */
const QUIET: Millis = 1000;

/** Calls `act` once, when the caller is on screen and the page's downloads have paused. */
export function useWhenIdle(act: () => void): void {
  const onIdle = useEffectEvent(act);
  useEffect(() => {
    let timer = setTimeout(finish, QUIET);
    const downloads = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET);
    });
    downloads.observe({ type: "resource" });
    function stop(): void {
      clearTimeout(timer);
      downloads.disconnect();
    }
    function finish(): void {
      stop();
      onIdle();
    }
    return stop;
  }, []);
}
