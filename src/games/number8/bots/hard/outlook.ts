import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import { type Card, isNumbered, penalty } from "../../rules/cards.ts";
import { spotsFor } from "../../rules/hits.ts";
import { seatAfter } from "../../rules/round.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { rivalsOf, unseenCards } from "../memory.ts";
import { type Chance, chancesOf } from "./chances.ts";
import { Dice } from "./dice.ts";
import { type Reading, readHand } from "./reading.ts";

/** The thinking budget: how many hands it samples for the next player, at each step of a turn. */
const SAMPLES = { draw: 200, play: 3000 } as const;

/** What a turn saved for the next player costs, beside a turn of its own. */
const FEEDING = 1.3;
/** The turns that it costs to hand a hit to a player with one card left. */
const FEEDING_A_HIT = 6;
/** Under Keep score, the turns that a penalty point is worth before and after anyone lays down. */
const POINT = { early: 0.01, late: 0.06 } as const;
/** Going out matters by half with a lead of so many turns, and `perTurn` is how fast that grows. */
const HASTE = { halfAt: 2.5, perTurn: 0.2 } as const;
/** Even when going out gains nothing, it breaks ties. */
const LEAST_HASTE = 0.01;

/** What Hard makes of the table before it looks at its own choices. */
export interface Outlook {
  /** The next player's hand, unless they have laid down. */
  readonly next?: Reading;
  readonly chances: readonly Chance[];
}

export function survey(view: View, random: Random): Outlook {
  const seat = seatAfter(view.order, view.turn.seat);
  const unseen = unseenCards(view);
  const samples = SAMPLES[view.turn.step];
  const next = hasLaidDown(view, seat)
    ? undefined
    : readHand(view, seat, unseen, samples, new Dice(random));
  return { next, chances: chancesOf(view, unseen, next) };
}

/** Whether a seat would win the game by laying down. */
export function laysToWin({ keepScore, players, phases }: View, seat: Seat): boolean {
  return !keepScore && players[seat]?.completed === phases.length - 1;
}

/**
 * How much going out matters, from 0 to 1. Without a score, all that it does is to hold back
 * whoever has not laid down, so it matters as far as the bot is ahead of them.
 */
export function hasteOf(view: View, { next }: Outlook, turnsToLay: number): number {
  if (view.keepScore) return 1;
  const racing = rivalsOf(view).filter((seat) => !hasLaidDown(view, seat));
  if (racing.length === 0 || laysToWin(view, view.turn.seat)) return LEAST_HASTE;
  if (turnsToLay === 0 || racing.some((seat) => laysToWin(view, seat))) return 1;
  const lead = next ? next.turns - turnsToLay : 0;
  return 1 / (1 + Math.exp(HASTE.perTurn * (HASTE.halfAt - lead)));
}

/** What a discard costs beyond the bot's own hand: the help to the next player, less its points. */
export function tollOf(view: View, { next }: Outlook, card: Card): number {
  const seat = seatAfter(view.order, view.turn.seat);
  const point = view.laid.flat().length > 0 ? POINT.late : POINT.early;
  const relief = view.keepScore ? point * penalty(card) : 0;
  if (!isNumbered(card)) return -relief;
  if (next) {
    const saved = next.saves[next.pattern.laneOf(card)] ?? 0;
    // At a bigger table, the next player is only one rival of several.
    const share = 1 / Math.sqrt(view.order.length - 1);
    return FEEDING * share * saved - relief;
  }
  const hits = spotsFor(card, hittable(view, seat)).length > 0;
  return (hits ? FEEDING_A_HIT / Math.sqrt(view.players[seat]?.handSize ?? 1) : 0) - relief;
}
