import { useEffect, useReducer } from "react";
import { type Phase, phaseKey } from "../../rules/phases.ts";
import { type Difficulty, measure } from "./difficulty.ts";

const SLICE_MILLIS = 8;

const known = new Map<string, Difficulty>();
/** One phase is measured at a time, however many are on screen. */
let queue = Promise.resolve();

/** How hard a possible phase is. Nothing, until it has been measured between frames. */
export function useDifficulty(phase: Phase): Difficulty | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const wanted = new AbortController();
    if (known.has(phaseKey(phase))) redraw();
    else queue = queue.then(() => learn(phase, wanted.signal)).then(redraw);
    return () => wanted.abort();
  }, [phase]);
  return known.get(phaseKey(phase));
}

async function learn(phase: Phase, signal: AbortSignal): Promise<void> {
  const key = phaseKey(phase);
  const measuring = measure(phase);
  while (!signal.aborted && !known.has(key)) {
    await new Promise((resume) => setTimeout(resume));
    const until = performance.now() + SLICE_MILLIS;
    let step = measuring.next();
    while (!step.done && performance.now() < until) step = measuring.next();
    if (step.done) known.set(key, step.value);
  }
}
