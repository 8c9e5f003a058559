import { useEffect } from "react";
import type { Millis } from "#engine/game.ts";
import { throwConfetti } from "#web/confetti.ts";

const COLOURS = ["#ff5436", "#ffc93c", "#7fe0c9", "#55aaff"];
/** The second burst comes as the tally ticks. */
const BURSTS: readonly Millis[] = [0, 900];

export function useConfetti(won: boolean): void {
  useEffect(() => {
    if (!won) return undefined;
    const timers = BURSTS.map((delay) => setTimeout(throwConfetti, delay, COLOURS));
    return () => timers.forEach(clearTimeout);
  }, [won]);
}
