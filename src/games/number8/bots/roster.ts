import type { Bot } from "#engine/bot.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { cheapest, type Strategy } from "./choice.ts";
import { thinkEasy } from "./easy.ts";
import { HABITS, type Habit, looksLike } from "./habits.ts";
import { thinkHard } from "./hard/hard.ts";
import { botName, LEVELS, type Level } from "./levels.ts";
import { standInBot, thinkMedium } from "./medium.ts";
import { talkAbout } from "./talk.ts";

/** `habitWeight` is how many turns a level will give up for a move that its character likes. */
const STRATEGIES: Record<Level, { readonly think: Strategy; readonly habitWeight: number }> = {
  easy: { think: thinkEasy, habitWeight: 0.25 },
  medium: { think: thinkMedium, habitWeight: 0.2 },
  hard: { think: thinkHard, habitWeight: 0.1 },
};

/** The bot that plays for someone who is away or has left. */
export const STAND_IN = "stand-in";

const ROSTER = new Map([
  [STAND_IN, standInBot],
  ...LEVELS.flatMap((level) =>
    Object.entries(HABIT_OF).map(
      ([character, habit]) =>
        [botName(level, character as Character), makeBot(level, habit)] as const,
    ),
  ),
]);

export function findBot(name: string): Bot<View, Move> | undefined {
  return ROSTER.get(name);
}

function makeBot(level: Level, habit: Habit): Bot<View, Move> {
  const { think, habitWeight } = STRATEGIES[level];
  return async (view, random) => {
    if (view.stage.kind !== "playing") return { move: { type: "ready" } };
    const { move } = cheapest(
      think(view, random).map(({ move, cost }) => ({
        move,
        cost: cost - habitWeight * HABITS[habit](view, move),
      })),
    );
    return { move, say: talkAbout(view, move, looksLike(habit, view, move), random) };
  };
}
