// Number 8's part of "since your last turn". Rooms store these shapes.

import type { Seat } from "#engine/game.ts";
import type { MoveRecap } from "#engine/policy.ts";
import type { RoundEvent } from "./round.ts";
import type { Standing, Summary } from "./state.ts";
import { hasLaidDown } from "./turn.ts";
import type { View } from "./view.ts";

/** One whole turn as everyone saw it: its events from the draw, and the turns lost after it. */
export type TurnRecap = readonly RoundEvent[];

/** How a round ended, with all that its summary shows. */
export interface RoundRecap {
  readonly roundNumber: number;
  readonly summary: Summary;
  readonly standings: readonly Standing[];
  /** The seats that were dealt in. */
  readonly order: readonly Seat[];
  readonly laidDown: readonly Seat[];
  readonly tied: readonly Seat[];
}

/** The last round has no summary of its own, because the game's ending shows it. */
export function recapMove(before: View, after: View): MoveRecap<TurnRecap, RoundRecap> {
  const { stage, events } = after;
  const isTurnOver = stage.kind !== "playing" || after.turn.step === "draw";
  if (before.stage.kind !== "playing" || !isTurnOver) return {};
  const turn = events.slice(events.findLastIndex(({ type }) => type === "drew" || type === "took"));
  return stage.kind === "summary" ? { turn, summary: recapRound(after, stage.summary) } : { turn };
}

function recapRound(view: View, summary: Summary): RoundRecap {
  const { roundNumber, players, order, tied } = view;
  return {
    roundNumber,
    summary,
    standings: players.map(({ completed, score }) => ({ completed, score })),
    order,
    laidDown: order.filter((seat) => hasLaidDown(view, seat)),
    tied,
  };
}
