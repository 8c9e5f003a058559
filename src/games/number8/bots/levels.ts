import type { Character } from "../theme/art.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** What a room's place stores, to say which bot sits there. */
export function botName(level: Level, character: Character): string {
  return `${level}:${character}`;
}
