import type { Millis } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import { findBot, STAND_IN } from "../bots/roster.ts";
import { backgroundBot } from "../bots/worker-client.ts";
import { REACTIONS } from "../reactions.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { FEWEST_SEATS, MOST_SEATS, type Options, type TableRules } from "../rules/options.ts";
import { recapMove } from "../rules/recap.ts";
import type { View } from "../rules/view.ts";

/** Long enough for a card to land, on a page at the normal speed. */
const PAUSE: Millis = 800;
/** A Relaxed table deals again by itself, but first lets anyone who is there see the round end. */
const ROUND_END_PAUSE: Millis = 2000;

export const kit: Kit<Options, View, Move> = {
  game: number8,
  bot: (name) => findBot(name) && backgroundBot(name),
  botPause({ stage }, pace): Millis {
    if (stage.kind !== "summary") return PAUSE;
    return pace === "relaxed" && stage.ready.length === 0 ? ROUND_END_PAUSE : 0;
  },
  policy: {
    seats: { fewest: FEWEST_SEATS, most: MOST_SEATS },
    start: "by-host",
    leaving: "bot-takes-over",
    rematch: "everyone",
    standIn: {
      bot: STAND_IN,
      roundOf: ({ stage, roundNumber }) => (stage.kind === "playing" ? roundNumber : undefined),
    },
    relaxed: { bot: STAND_IN, recap: recapMove },
    host: { seatBots: true },
    tableCode: true,
    reactions: REACTIONS,
    watchable: true,
    terms: ({ keepScore, phases, twists }): TableRules => ({ keepScore, phases, twists }),
  },
};
