import { addCatalogue } from "#web/text/catalogue.ts";
import type { Habit } from "../bots/habits.ts";
import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";

const en = {
  "raids-discards": "Can’t resist the discard pile.",
  "trusts-luck": "Gambles on the draw pile.",
  "collects-eights": "Collects 8s, useful or not.",
  "hoards-wilds": "Hoards Wilds until the very end.",
  "holds-grudges": "Holds a grudge, and gets even with Skips.",
  "saves-skips": "Saves Skips for whoever lays down.",
  "sheds-high": "Gets rid of high cards first.",
  "sheds-low": "Throws the littlest numbers first.",
  "matches-colours": "Keeps the discard pile one colour.",
  "distrusts-new-cards": "Throws new cards straight back.",
  "helps-neighbour": "Throws what the next player needs.",
  "returns-rubbish": "Hands you back your own rubbish.",
} satisfies Record<Habit, string>;

const useText = addCatalogue("number8-habits", { en });

/** Gives one line on how a character plays when it is a bot. */
export function useHabitText(): (character: Character) => string {
  const t = useText();
  return (character) => t(HABIT_OF[character]);
}
