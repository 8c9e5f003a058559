import type { Habit } from "../bots/habits.ts";
import type { Character } from "./art.ts";

/** How each of the cast plays when a bot, at any level. */
export const HABIT_OF: Record<Character, Habit> = {
  homer: "raids-discards",
  marge: "matches-colours",
  bart: "holds-grudges",
  lisa: "sheds-high",
  maggie: "sheds-low",
  grampa: "distrusts-new-cards",
  burns: "hoards-wilds",
  barney: "collects-eights",
  moe: "returns-rubbish",
  krusty: "trusts-luck",
  flanders: "helps-neighbour",
  wiggum: "saves-skips",
};
