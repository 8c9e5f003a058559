import type { RoomBot } from "#engine/bot.ts";
import type { Millis } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { simplePolicy } from "#engine/policy.ts";
import { sparkyAt } from "../bots/sparky.ts";
import { AI_PLAYERS, makeBotName } from "../opponents.ts";
import { NUMBER_LINE } from "../rules/clues.ts";
import { type Move, numberWarmer, type Options, type View } from "../rules/game.ts";
import type { Models } from "./models/models.ts";

const THINKING: Millis = 1600;
/** The pause before the first guess, which lets the coin toss finish. */
const OPENING: Millis = 2000;

export function makeKit(models: Models): Kit<Options, View, Move> {
  const bots = new Map<string, RoomBot<View, Move>>(
    AI_PLAYERS.map((ai) => [
      makeBotName(ai),
      ai.opponent === "sparky" ? sparkyAt(ai.level) : models.bot(ai.opponent, ai.language),
    ]),
  );
  return {
    game: numberWarmer,
    bot: (name) => bots.get(name),
    botPause: ({ guesses }) => (guesses.length === 0 ? OPENING : THINKING),
    policy: {
      ...simplePolicy({ fewest: 2, most: 2 }),
      watchable: true,
      relaxed: {
        // Medium, so that staying away is no way to get the best guess.
        bot: makeBotName({ opponent: "sparky", level: "medium" }),
        recap: (_before, { guesses }) => ({ turn: guesses.at(-1) }),
      },
      host: {
        switches: [NUMBER_LINE],
        sendAway: ({ guesses }) => guesses.every(({ seat }) => seat !== 0),
      },
    },
  };
}
