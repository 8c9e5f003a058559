import type { Kit } from "#engine/kit.ts";
import { game } from "../rules/game.ts";

/** A second deal would show the same words to someone who has seen some, with a fresh score. */
export const kit: Kit = {
  game,
  policy: { seats: { fewest: 1, most: 1 }, start: "when-full", leaving: "never", rematch: "never" },
};
