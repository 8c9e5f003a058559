import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";

/** Whether `delay` has passed since it was given. Without one, it has not. */
export function useElapsed(delay: Millis | undefined): boolean {
  const [elapsedFor, setElapsedFor] = useState<Millis>();
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setTimeout(() => setElapsedFor(delay), delay);
    return () => {
      clearTimeout(timer);
      setElapsedFor(undefined);
    };
  }, [delay]);
  return delay !== undefined && (delay <= 0 || elapsedFor === delay);
}
