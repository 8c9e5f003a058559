import type { Kit } from "#engine/bot.ts";
import type { Millis } from "#engine/game.ts";
import { sparky } from "../bots/sparky.ts";
import { type Move, numberWarmer, type Options, type View } from "../rules/game.ts";
import { NUMBER_LINE } from "../rules/switches.ts";

const THINKING: Millis = 1600;
/** Long enough for the coin to land first. */
const OPENING: Millis = 3800;

export const kit: Kit<Options, View, Move> = {
  game: numberWarmer,
  bot: (name) => (name === "sparky" ? sparky : undefined),
  pace: ({ guesses }) => (guesses.length === 0 ? OPENING : THINKING),
  switches: [NUMBER_LINE],
  maySendAway: ({ guesses }) => guesses.every(({ seat }) => seat !== 0),
};
