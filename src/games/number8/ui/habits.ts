import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { useText } from "./text.ts";

/** Gives one line on how a character plays when it is a bot. */
export function useHabitText(): (character: Character) => string {
  const t = useText();
  return (character) => t(`habit.${HABIT_OF[character]}`);
}
