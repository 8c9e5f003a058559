import { accept, refuse } from "#engine/result.ts";
import { type Card, isNumbered, isWild, without } from "./cards.ts";
import { addAt, endsFor, type Group, makeGroup } from "./groups.ts";
import { type Laid, mostHits } from "./hits.ts";
import type { Phase } from "./phases.ts";
import { closestPlan, type Plan, plansFor } from "./plans.ts";
import type { Ruling } from "./refusals.ts";

/** Judges rows of cards as a whole phase, one row for each of its groups and in its order. */
export function makePhase(phase: Phase, rows: readonly (readonly Card[])[]): Ruling<Group[]> {
  if (rows.length !== phase.length) return refuse("whole-phase", { count: phase.length });
  const groups: Group[] = [];
  for (const [i, need] of phase.entries()) {
    const group = makeGroup(need, rows[i] ?? []);
    if (!group.ok) return group;
    groups.push(group.value);
  }
  return accept(groups);
}

/**
 * The lay-down that leaves the fewest cards after every hit that could follow it, and of those the
 * one with the fewest Wilds. Nothing, if the hand does not hold the phase.
 */
export function bestLayDown(hand: readonly Card[], phase: Phase, laid: Laid): Group[] | undefined {
  if (closestPlan(hand, phase).missing > 0) return undefined;
  const candidates = plansFor(hand, phase, Math.min(1, hand.filter(isWild).length))
    .filter((plan) => plan.missing === 0)
    .sort((a, b) => b.numbered - a.numbered)
    .flatMap((plan) => {
      const groups = makePhase(phase, rowsOf(plan));
      if (!groups.ok) return [];
      const rest = without(hand, cardsIn(groups.value));
      const left = rest.length - mostHits(rest, [groups.value, ...laid]).length;
      return [{ groups: groups.value, rest, left }];
    });
  const best = candidates.reduce((best, each) => (each.left < best.left ? each : best));
  return lengthen(best.groups, best.rest, laid, best.left);
}

export function cardsIn(groups: readonly Group[]): Card[] {
  return groups.flatMap((group) => group.cards);
}

export function rowsOf(plan: Plan): Card[][] {
  return plan.groups.map((slots) => slots.flatMap((slot) => slot.card ?? []));
}

/** Adds the numbered cards that fit, except one that would do more good on somebody's run. */
function lengthen(groups: Group[], hand: readonly Card[], laid: Laid, left: number): Group[] {
  for (const card of hand.filter(isNumbered)) {
    for (const [i, group] of groups.entries()) {
      const [end] = endsFor(group, card);
      if (!end) continue;
      const longer = groups.with(i, addAt(group, card, end));
      const rest = without(hand, [card]);
      const asGood = rest.length - mostHits(rest, [longer, ...laid]).length <= left;
      if (asGood) return lengthen(longer, rest, laid, left);
    }
  }
  return groups;
}
