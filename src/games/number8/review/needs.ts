import { wouldHit } from "../bots/choice.ts";
import { HandCounts } from "../bots/hard/hand-counts.ts";
import { matcherFor } from "../bots/hard/phase-matcher.ts";
import { type Card, without } from "../rules/cards.ts";
import { cardsIn } from "../rules/groups.ts";
import type { Laid } from "../rules/hits.ts";
import type { Phase } from "../rules/phases.ts";
import { bestLayDown, closestPlan } from "../rules/plans.ts";
import { hasLaidDown, hittable } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";

/** Counts the fewest cards that a hand lacks for a phase, by the fast matcher where that is exact. */
export function missingFor(phase: Phase): (hand: readonly Card[]) => number {
  const matcher = matcherFor(phase);
  return matcher.isWhole
    ? (hand) => matcher.fit(new HandCounts(matcher.bucketsOf(hand))).missing
    : (hand) => closestPlan(hand, phase).missing;
}

/** The cards that a player still has to get rid of, and the groups that they may hit on. */
export interface Shedding {
  readonly hand: readonly Card[];
  readonly table: Laid;
}

/**
 * What the player whose turn it is would be shedding with this hand: at once if they are down, or
 * after their best lay-down. Undefined if the hand lacks the phase.
 */
export function sheddingOf(view: View, hand = view.hand): Shedding | undefined {
  const { seat } = view.turn;
  const table = hittable(view, seat);
  if (hasLaidDown(view, seat)) return { hand, table };
  const groups = bestLayDown(hand, phaseOf(view, seat), table);
  return groups && { hand: without(hand, cardsIn(groups)), table: table.with(seat, groups) };
}

/**
 * Those of `cards` that would help the player whose turn it is: Wilds, and cards that bring the
 * phase closer or, once the phase is complete, that could be hit.
 */
export function helpfulAmong(cards: readonly Card[], view: View, hand = view.hand): Card[] {
  const helps = helpTest(view, hand);
  const byFace = new Map<string, boolean>();
  return cards.filter((card) => {
    if (card.kind !== "number") return card.kind === "wild";
    const face = `${card.colour} ${card.number}`;
    const isHelpful = byFace.get(face) ?? helps(card);
    byFace.set(face, isHelpful);
    return isHelpful;
  });
}

function helpTest(view: View, hand: readonly Card[]): (card: Card) => boolean {
  const missingFrom = missingFor(phaseOf(view, view.turn.seat));
  const missing = hasLaidDown(view, view.turn.seat) ? 0 : missingFrom(hand);
  const shedding = missing === 0 ? sheddingOf(view, hand) : undefined;
  return shedding
    ? (card) => wouldHit(card, shedding.hand, shedding.table)
    : (card) => missingFrom([...hand, card]) < missing;
}
