import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";

/** Whether `delay` has passed since it was first given. False while `delay` is undefined. */
export function useDelayPassed(delay: Millis | undefined): boolean {
  const [elapsedFor, setElapsedFor] = useState<Millis>();
  useEffect(() => {
    if (delay === undefined || delay <= 0) return undefined;
    const timer = setTimeout(() => setElapsedFor(delay), delay);
    return () => {
      clearTimeout(timer);
      setElapsedFor(undefined);
    };
  }, [delay]);
  return delay !== undefined && (delay <= 0 || elapsedFor === delay);
}
