import { MOST_SEATS } from "../../rules/options.ts";
import type { View } from "../../rules/view.ts";
import { presetOf } from "../phases/lists.ts";
import type { Badge } from "./badges.ts";
import { type OwnSeat, ownWinner, type PlayedGame } from "./played-games.ts";

const FAR_BEHIND = 3;
/** With fewer, laying down every round is no feat. */
const PHASES_TO_SWEEP = 3;

/** The badges that a whole game earned. None until it is over. */
export function featsOfGame(game: PlayedGame, view: View): Badge[] {
  if (!game.ending) return [];
  const winner = ownWinner(game);
  const swept = winner !== undefined && timesLaidDown(winner) === game.ending.rounds;
  const feats: [Badge, boolean][] = [
    ["first-win", winner !== undefined],
    ["beat-lisa", winner !== undefined && game.level === "hard"],
    ["comeback", (winner?.behind ?? 0) >= FAR_BEHIND],
    ["clean-sweep", swept && game.phases >= PHASES_TO_SWEEP],
    ["full-house", game.players === MOST_SEATS],
    ["game-designer", presetOf(view.phases) === undefined],
    ["eventful", view.twists === true],
  ];
  return feats.flatMap(([badge, done]) => (done ? [badge] : []));
}

function timesLaidDown({ rounds }: OwnSeat): number {
  return Object.values(rounds).filter((result) => result !== "stuck").length;
}
