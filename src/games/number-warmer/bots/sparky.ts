import type { Bot } from "#engine/bot.ts";
import type { Level } from "../opponents.ts";
import type { Move, View } from "../rules/game.ts";
import { NUMBERS } from "../rules/guess.ts";
import { chaseTrickyNumber, huntStillNumber } from "./flawless.ts";
import { leap, takeSmallStep } from "./forgetful.ts";
import type { Planner } from "./plan.ts";

const PLANNERS: Record<Level, Planner> = {
  easy: takeSmallStep,
  medium: leap,
  hard: (view, range) => (view.tricky ? chaseTrickyNumber(view) : huntStillNumber(view, range)),
};

/** Every first guess rules out one number and no more, so none is better than another. */
const open: Planner = (_view, range) => ({
  choices: range,
  explain: (guess) => ({ code: "opening", data: { guess } }),
});

export function sparkyAt(level: Level, range = NUMBERS): Bot<View, Move> {
  return async (view, random) => {
    const plan = view.guesses.length === 0 ? open : PLANNERS[level];
    const { choices, explain } = plan(view, range);
    const guess = random.pick(choices);
    return { move: { guess }, say: explain(guess) };
  };
}

export const sparky = sparkyAt("hard");
