// Number 8's part of "since your last turn". Rooms store these shapes.

import type { Seat } from "#engine/game.ts";
import type { MoveRecap } from "#engine/policy.ts";
import type { Card } from "./cards.ts";
import type { Group } from "./groups.ts";
import type { RoundEvent } from "./round.ts";
import type { Standing, Summary } from "./state.ts";
import { hasLaidDown } from "./turn.ts";
import type { View } from "./view.ts";

/** One whole turn, as everyone at the table saw it. */
export interface TurnRecap {
  /** From the discard pile. Absent if they drew from the draw pile. */
  readonly took?: Card;
  readonly laid?: readonly Group[];
  readonly hits: readonly Card[];
  /** Absent if the round ended first. */
  readonly threw?: Card;
  /** Whom the Skip that they threw named. */
  readonly target?: Seat;
  /** The seats that lost a turn straight after this one. */
  readonly skipped: readonly Seat[];
}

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
  const { stage } = after;
  const isTurnOver = stage.kind !== "playing" || after.turn.step === "draw";
  if (before.stage.kind !== "playing" || !isTurnOver) return {};
  const turn = recapTurn(after.events);
  return stage.kind === "summary" ? { turn, summary: recapRound(after, stage.summary) } : { turn };
}

export function recapRound(view: View, summary: Summary): RoundRecap {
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

/** The round's latest turn. Online there is no undo, so each of its events stands. */
function recapTurn(round: readonly RoundEvent[]): TurnRecap {
  const events = round.slice(round.findLastIndex(({ type }) => type === "drew" || type === "took"));
  const threw = events.find((event) => event.type === "threw");
  return {
    took: events.find((event) => event.type === "took")?.card,
    laid: events.find((event) => event.type === "laid")?.groups,
    hits: events.flatMap((event) => (event.type === "hit" ? event.card : [])),
    threw: threw?.card,
    target: threw?.target,
    skipped: events.flatMap((event) => (event.type === "skipped" ? event.seat : [])),
  };
}
