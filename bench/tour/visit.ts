import type { Move } from "#games/number8/rules/moves.ts";
import { playStop } from "#games/number8/testing/tour-player.ts";
import { factsOfGame, PLAYER } from "#games/number8/tour/game.ts";
import { starsWon } from "#games/number8/tour/progress.ts";
import type { Regular, Stop } from "#games/number8/tour/stops.ts";
import { sum } from "../rates.ts";

/** One game at a stop, with a bot in the player's seat. */
export interface Visit {
  readonly stop: Stop;
  readonly player: Regular;
  readonly seed: string;
}

export interface VisitResult {
  readonly stars: readonly string[];
  readonly rounds: number;
  /** The player's own. */
  readonly turns: number;
  readonly minutes: number;
}

/** Assumed, not measured: an unhurried person. `ready` is a round's summary and a first look at a hand. */
const PERSON_SECONDS: Record<Move["type"], number> = {
  draw: 5,
  lay: 15,
  hit: 5,
  undo: 0,
  discard: 7,
  ready: 20,
};
/** The pause before each of a bot's moves at the normal speed. */
const BOT_SECONDS = 0.9;

export async function playVisit({ stop, player, seed }: Visit): Promise<VisitResult> {
  const { state, moves } = await playStop(stop, player, seed);
  const own = moves.filter(({ seat }) => seat === PLAYER).map(({ move }) => move.type);
  const rivals = moves.filter(({ seat, move }) => seat !== PLAYER && move.type !== "ready");
  // The first deal and the ending together take as long as the change between two rounds.
  const ownSeconds = PERSON_SECONDS.ready + sum(own.map((type) => PERSON_SECONDS[type]));
  return {
    stars: starsWon(stop, factsOfGame(state)),
    rounds: state.roundNumber,
    turns: own.filter((type) => type === "draw").length,
    minutes: (ownSeconds + BOT_SECONDS * rivals.length) / 60,
  };
}
