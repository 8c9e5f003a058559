import type { Kit } from "#engine/bot.ts";
import { competentBot } from "../bots/competent.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/view.ts";
import { botPause } from "./speed.ts";

export const COMPETENT = "competent";

export const kit: Kit<Options, View, Move> = {
  game: number8,
  bot: (name) => (name === COMPETENT ? competentBot : undefined),
  pace: (view) => (view.stage.kind === "playing" ? botPause() : 0),
};
