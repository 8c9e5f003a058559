import { useEffect, useReducer } from "react";
import { type Phase, phaseKey } from "../../rules/phases.ts";
import { type Difficulty, measure } from "./difficulty.ts";

const SLICE_MILLIS = 5;

const known = new Map<string, Difficulty>();

/** How hard a possible phase is. It is measured between frames: roughly at first, then in full. */
export function useDifficulty(phase: Phase): Difficulty | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const key = phaseKey(phase);
    const measuring = measure(phase);
    let timer = setTimeout(work);

    function work(): void {
      const until = performance.now() + SLICE_MILLIS;
      while (!known.get(key)?.settled && performance.now() < until) {
        const { value } = measuring.next();
        if (!value) continue;
        known.set(key, value);
        redraw();
      }
      // A twin of this phase may have been the one to settle it.
      if (known.get(key)?.settled) redraw();
      else timer = setTimeout(work);
    }

    return () => clearTimeout(timer);
  }, [phase]);
  return known.get(phaseKey(phase));
}
