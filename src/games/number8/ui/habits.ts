import { useText } from "../text/text.ts";
import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";

/** Gives one line on how a character plays when it is a bot. */
export function useHabitText(): (character: Character) => string {
  const t = useText();
  return (character) => t(`habit.${HABIT_OF[character]}`);
}
