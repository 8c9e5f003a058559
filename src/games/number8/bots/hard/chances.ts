import { type Card, isNumbered, penalty } from "../../rules/cards.ts";
import { spotsFor } from "../../rules/hits.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { termsOf } from "../../rules/twists.ts";
import type { View } from "../../rules/view.ts";
import { rivalsOf } from "../memory.ts";
import type { Reading } from "./reading.ts";
import { LANE_COUNT } from "./tally.ts";

/** How likely an unseen card is to be on offer in one turn. */
export interface Chance {
  readonly card: Card;
  /** On top of the draw pile. A Skip is as good as a second draw, so Skips are left out. */
  readonly deck: number;
  /** Thrown by the player before. */
  readonly pile: number;
}

/** The share of discards that are spare cards now in the thrower's hand, rather than new draws. */
const FROM_HAND = 0.5;
/** How far the discard pile is counted on. It is a guess, and plans that lean on it do worse. */
const TRUST = 0.4;

/** `next` is the reading of whoever plays next, if they have not laid down. */
export function chancesOf(view: View, unseen: readonly Card[], next?: Reading): Chance[] {
  const cards = unseen.filter(({ kind }) => kind !== "skip");
  const copies = new Float64Array(LANE_COUNT);
  for (const lane of next?.pattern.lanesOf(cards) ?? []) copies[lane] = (copies[lane] ?? 0) + 1;
  const inDeck = shares(cards, (card) => {
    const lane = next?.pattern.laneOf(card) ?? 0;
    return next ? Math.max(0.01, 1 - (next.holds[lane] ?? 0) / (copies[lane] ?? 1)) : 1;
  });

  const rivals = rivalsOf(view);
  const before = rivals.at(-1) ?? view.turn.seat;
  const open = hasLaidDown(view, before) ? hittable(view, before) : [];
  const thrower = rivals.length === 1 ? next : undefined;
  const thrown = shares(cards, (card, i) => {
    if (!isNumbered(card) || spotsFor(card, open).length > 0) return 0;
    // Players shed their high cards first, score or no score.
    const taste = penalty(card);
    if (!thrower) return taste;
    const lane = thrower.pattern.laneOf(card);
    const fresh = (inDeck[i] ?? 0) * (1 - (thrower.wants[lane] ?? 0));
    const held = (thrower.spares[lane] ?? 0) / (copies[lane] ?? 1);
    return taste * (FROM_HAND * held + (1 - FROM_HAND) * fresh);
  });

  const trust = termsOf(view.twist).takes === "nothing" ? 0 : TRUST;
  return cards.map((card, i) => ({ card, deck: inDeck[i] ?? 0, pile: trust * (thrown[i] ?? 0) }));
}

/** Weights, scaled to add up to one. */
function shares(cards: readonly Card[], weigh: (card: Card, i: number) => number): number[] {
  const weights = cards.map(weigh);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
