import type { Millis } from "#engine/game.ts";
import { prefersReducedMotion } from "#web/motion.ts";
import { useDelayPassed } from "#web/useDelayPassed.ts";

/** How long the coin is in the air. Nothing else on the screen may give the result away sooner. */
export const COIN_SPIN: Millis = 1300;
const COIN_SHOWN: Millis = 2600;

/** Where the coin is, at the opening of a game. Without motion, it has landed from the start. */
export function useCoin(opening: boolean): "spinning" | "landed" | "gone" {
  const landed = useDelayPassed(prefersReducedMotion() ? 0 : COIN_SPIN);
  const gone = useDelayPassed(COIN_SHOWN);
  if (gone || !opening) return "gone";
  return landed ? "landed" : "spinning";
}
