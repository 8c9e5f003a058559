import type { Random } from "#engine/random.ts";
import { type Card, isWild } from "../rules/cards.ts";
import { layMove } from "../rules/moves.ts";
import type { Phase } from "../rules/phases.ts";
import { closestPlan, rowsOf } from "../rules/plans.ts";
import { hasLaidDown } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import {
  type Choice,
  drawChoices,
  shedChoices,
  skipChoices,
  throwChoices,
  uses,
} from "./choice.ts";

// Costs and gains, in turns.
const IN_PLAN = 3;
const TAKING_A_WILD = 1;
const TAKING_ANOTHER = -0.4;
const SKIP = -0.3;

/**
 * Plays as a small child does: collects one group at a time and throws anything else, notices a
 * discard only if it is a Wild, and hits only on its own groups.
 */
export function thinkEasy(view: View, random: Random): Choice[] {
  const { hand, turn } = view;
  const noise = (): number => random.below(100) / 1000;
  const discards = (costOf: (card: Card) => number): Choice[] => [
    ...skipChoices(view, () => SKIP + noise()),
    ...throwChoices(view, (card) => costOf(card) + noise()),
  ];
  if (turn.step === "draw")
    return drawChoices(view, (top) => (isWild(top) ? TAKING_A_WILD : TAKING_ANOTHER));
  if (hasLaidDown(view, turn.seat)) {
    const own = view.laid.map((groups, owner) => (owner === turn.seat ? groups : []));
    return shedChoices(view, own, () => discards(() => 0));
  }

  const plan = closestPlan(hand, groupsInMind(hand, phaseOf(view, turn.seat)));
  if (plan.missing > 0) return discards((card) => (uses(plan, card) ? IN_PLAN : 0));
  return [{ move: layMove(rowsOf(plan)), cost: 0 }];
}

/** The part of the phase that Easy looks at: the groups that are complete, and the next one. */
function groupsInMind(hand: readonly Card[], phase: Phase): Phase {
  const starts = phase.map((_, last) => phase.slice(0, last + 1));
  return starts.find((start) => closestPlan(hand, start).missing > 0) ?? phase;
}
