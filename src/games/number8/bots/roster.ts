import type { Bot } from "#engine/bot.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Character } from "../theme/art.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { chooseMove, competentBot } from "./competent.ts";
import { HABITS, type Habit } from "./habits.ts";
import { LEVELS, type Level, mistake } from "./levels.ts";
import { talkAbout } from "./talk.ts";

export { LEVELS, type Level };

/** Hard, with no habit. Saved games name it. */
const COMPETENT = "competent";

const ROSTER = new Map([
  [COMPETENT, competentBot],
  ...LEVELS.flatMap((level) =>
    Object.entries(HABIT_OF).map(
      ([character, habit]) =>
        [botName(level, character as Character), makeBot(level, habit)] as const,
    ),
  ),
]);

/** What a room's place stores, to say which bot sits there. */
export function botName(level: Level, character: Character): string {
  return `${level}:${character}`;
}

export function findBot(name: string): Bot<View, Move> | undefined {
  return ROSTER.get(name);
}

function makeBot(level: Level, habit: Habit): Bot<View, Move> {
  return async (view, random) => {
    const sound = chooseMove(view);
    const move = mistake(level, view, sound, random) ?? HABITS[habit](view, sound) ?? sound;
    return { move, say: talkAbout(view, move, random) };
  };
}
