import type { Seat } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import { number8 } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";

interface PlayedMove {
  readonly before: State;
  readonly seat: Seat;
  readonly move: Move;
  /** A bot made it for the seat's person. */
  readonly isStandIn: boolean;
}

export interface PlayedRound {
  readonly deal: State;
  /** Who went out, or won the game by laying down. */
  readonly winner?: Seat;
  /** The moves that stood: none that was undone, and no undo. */
  readonly moves: readonly PlayedMove[];
}

/**
 * A game's rounds up to the one numbered `last`, so that nothing of a later deal is looked at.
 * Undefined if the journal does not play out to the end of that round.
 */
export function roundsIn(
  [opening, ...lines]: Journal<State, Move>,
  last: number,
): PlayedRound[] | undefined {
  const rounds: PlayedRound[] = [];
  let moves: PlayedMove[] = [];
  let { state } = opening;
  for (const { seat, move, at, standIn } of lines) {
    const before = state;
    const played = number8.play(before, seat, move, at);
    if (!played.ok) return undefined;
    state = played.value;

    if (move.type === "undo") moves.pop();
    else if (move.type !== "ready") moves.push({ before, seat, move, isStandIn: standIn === true });

    const [first] = moves;
    if (!first || state.stage.kind === "playing") continue;
    const { ending } = state.stage.summary;
    rounds.push({ deal: first.before, moves, winner: "seat" in ending ? ending.seat : undefined });
    if (state.roundNumber === last) return rounds;
    moves = [];
  }
  return undefined;
}
