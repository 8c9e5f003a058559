import type { Kit } from "#engine/bot.ts";
import { backgroundBot } from "../bots/thinking.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { botPause } from "./speed.ts";

export { adviseInBackground } from "../bots/thinking.ts";

export const kit: Kit<Options, View, Move> = {
  game: number8,
  bot: backgroundBot,
  pace: (view) => (view.stage.kind === "playing" ? botPause() : 0),
};
