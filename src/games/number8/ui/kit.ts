import type { Bot } from "#engine/bot.ts";
import type { Game } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { simplePolicy } from "#engine/policy.ts";
import { makeObservable } from "#web/state/observable.ts";
import { backgroundBot } from "../bots/worker-client.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { FEWEST_SEATS, MOST_SEATS } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { botPause } from "./settings.ts";

/** Whether the latest question to a bot failed, as it does while their script cannot be downloaded. */
export const botsFailed = makeObservable(false);

/** Runs Number 8, or a game that is built on it, in this browser. */
export function localKit<Options, Shown extends View>(
  game: Game<Options, unknown, Move, Shown>,
): Kit<Options, Shown, Move> {
  return {
    game,
    policy: simplePolicy({ fewest: FEWEST_SEATS, most: MOST_SEATS }),
    bot: botThatReportsFailure,
    botPause: (view) => (view.stage.kind === "playing" ? botPause() : 0),
  };
}

export const kit = localKit(number8);

function botThatReportsFailure(name: string): Bot<View, Move> {
  return async (...question) => {
    try {
      const decision = await backgroundBot(name)(...question);
      botsFailed.set(false);
      return decision;
    } catch (error) {
      botsFailed.set(true);
      throw error;
    }
  };
}
