import type { Random } from "#engine/random.ts";
import { isNumbered } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Of every hundred draws and discards, how many are made without thinking. */
const CARELESS: Record<Level, number> = { easy: 55, medium: 20, hard: 0 };

/**
 * What a level does in place of a sound move, if its mind wanders. No level forgets to lay down or
 * to hit, so every game still ends.
 */
export function mistake(level: Level, view: View, sound: Move, random: Random): Move | undefined {
  if (random.below(100) >= CARELESS[level]) return undefined;
  if (sound.type === "draw") return { type: "draw", from: "deck" };
  const numbered = view.hand.filter(isNumbered);
  if (sound.type !== "discard" || numbered.length === 0) return undefined;
  return { type: "discard", card: random.pick(numbered).id };
}
