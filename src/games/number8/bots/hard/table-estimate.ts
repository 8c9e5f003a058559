import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import { type Card, isNumbered, penalty } from "../../rules/cards.ts";
import { spotsFor } from "../../rules/hits.ts";
import { seatAfter } from "../../rules/round.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import type { View } from "../../rules/view.ts";
import { rivalsOf, unseenCards } from "../memory.ts";
import { BUCKET_COUNT } from "./hand-counts.ts";
import { estimateHand, FastRandom, type HandEstimate } from "./hand-estimate.ts";

/** The thinking budget: how many hands it samples for the next player, at each step of a turn. */
const SAMPLES = { draw: 200, play: 3000 } as const;

/** The cost of saving the next player one turn, in the bot's own turns. */
const FEEDING = 1.3;
/** The turns that it costs to hand a hit to a player with one card left. */
const FEEDING_A_HIT = 6;
/** Under Keep score, the turns that a penalty point is worth before and after anyone lays down. */
const POINT = { early: 0.01, late: 0.06 } as const;
/** A logistic curve: urgency is one half at a lead of `halfAt` turns, with slope `perTurn`. */
const URGENCY = { halfAt: 2.5, perTurn: 0.2 } as const;
/** Even when going out gains nothing, it breaks ties. */
const LEAST_URGENCY = 0.01;

/** What Hard infers about the hidden cards before it weighs its own choices. */
export interface TableEstimate {
  /** The next player's hand, unless they have laid down. */
  readonly next?: HandEstimate;
  readonly odds: readonly CardOdds[];
}

export function estimateTable(view: View, random: Random): TableEstimate {
  const seat = seatAfter(view.order, view.turn.seat);
  const unseen = unseenCards(view);
  const samples = SAMPLES[view.turn.step];
  const next = hasLaidDown(view, seat)
    ? undefined
    : estimateHand(view, seat, unseen, samples, new FastRandom(random));
  return { next, odds: oddsOf(view, unseen, next) };
}

/** Whether a seat would win the game by laying down. */
export function laysToWin({ keepScore, players, phases }: View, seat: Seat): boolean {
  return !keepScore && players[seat]?.completed === phases.length - 1;
}

/**
 * How much going out matters, from 0 to 1. Without a score, going out only holds back those who
 * have not laid down, so it matters more the further the bot is ahead of them.
 */
export function urgencyOf(view: View, { next }: TableEstimate, turnsToLay: number): number {
  if (view.keepScore) return 1;
  const racing = rivalsOf(view).filter((seat) => !hasLaidDown(view, seat));
  if (racing.length === 0 || laysToWin(view, view.turn.seat)) return LEAST_URGENCY;
  if (turnsToLay === 0 || racing.some((seat) => laysToWin(view, seat))) return 1;
  const lead = next ? next.turns - turnsToLay : 0;
  return 1 / (1 + Math.exp(URGENCY.perTurn * (URGENCY.halfAt - lead)));
}

/** A discard's cost apart from the bot's own hand: its help to the next player, less its points. */
export function sideCostOf(view: View, { next }: TableEstimate, card: Card): number {
  const seat = seatAfter(view.order, view.turn.seat);
  const point = view.laid.flat().length > 0 ? POINT.late : POINT.early;
  const relief = view.keepScore ? point * penalty(card) : 0;
  if (!isNumbered(card)) return -relief;
  if (next) {
    const saved = next.saves[next.matcher.bucketOf(card)] ?? 0;
    // At a bigger table, the next player is only one rival of several.
    const share = 1 / Math.sqrt(view.order.length - 1);
    return FEEDING * share * saved - relief;
  }
  const hits = spotsFor(card, hittable(view, seat)).length > 0;
  return (hits ? FEEDING_A_HIT / Math.sqrt(view.players[seat]?.handSize ?? 1) : 0) - relief;
}

/** How likely an unseen card is to be on offer in one turn. */
export interface CardOdds {
  readonly card: Card;
  /** As the top of the draw pile. Skips are left out, as each is worth about a second draw. */
  readonly deck: number;
  /** As the discard of the player before. */
  readonly pile: number;
}

/** The share of discards that are spare cards now in the thrower's hand, rather than new draws. */
const FROM_HAND = 0.5;
/** Scales down the odds of discards. They are a guess, and plans that rely on them do worse. */
const PILE_WEIGHT = 0.4;

/** `next` is the estimate of the next player's hand, if they have not laid down. */
function oddsOf(view: View, unseen: readonly Card[], next?: HandEstimate): CardOdds[] {
  const cards = unseen.filter(({ kind }) => kind !== "skip");
  const copies = new Float64Array(BUCKET_COUNT);
  for (const bucket of next?.matcher.bucketsOf(cards) ?? [])
    copies[bucket] = (copies[bucket] ?? 0) + 1;
  const inDeck = shares(cards, (card) => {
    const bucket = next?.matcher.bucketOf(card) ?? 0;
    return next ? Math.max(0.01, 1 - (next.holds[bucket] ?? 0) / (copies[bucket] ?? 1)) : 1;
  });

  const rivals = rivalsOf(view);
  const before = rivals.at(-1) ?? view.turn.seat;
  const open = hasLaidDown(view, before) ? hittable(view, before) : [];
  const thrower = rivals.length === 1 ? next : undefined;
  const thrown = shares(cards, (card, i) => {
    if (!isNumbered(card) || spotsFor(card, open).length > 0) return 0;
    // Players shed their high cards first, score or no score.
    const preference = penalty(card);
    if (!thrower) return preference;
    const bucket = thrower.matcher.bucketOf(card);
    const fresh = (inDeck[i] ?? 0) * (1 - (thrower.wants[bucket] ?? 0));
    const held = (thrower.spares[bucket] ?? 0) / (copies[bucket] ?? 1);
    return preference * (FROM_HAND * held + (1 - FROM_HAND) * fresh);
  });

  const trust = rulesUnder(view.twist).takes === "nothing" ? 0 : PILE_WEIGHT;
  return cards.map((card, i) => ({ card, deck: inDeck[i] ?? 0, pile: trust * (thrown[i] ?? 0) }));
}

/** Weights, scaled to add up to one. */
function shares(cards: readonly Card[], weigh: (card: Card, i: number) => number): number[] {
  const weights = cards.map(weigh);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
