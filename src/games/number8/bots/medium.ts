import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild, penalty } from "../rules/cards.ts";
import { spotsFor } from "../rules/hits.ts";
import { bestLayDown } from "../rules/lay-down.ts";
import { layMove } from "../rules/moves.ts";
import { closestPlan, type Plan } from "../rules/plans.ts";
import { hasLaidDown, hittable } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import {
  type Choice,
  drawChoices,
  shedChoices,
  skipChoices,
  throwChoices,
  wouldHit,
} from "./choice.ts";

/** What each reason to keep a card is worth, in turns. */
const WORTH = { inPlan: 3, willHit: 0.6, paired: 0.3, penaltyPoint: -0.01 } as const;
const USEFUL_DISCARD = 1;
/** While the phase is far off, a useful discard is little better than a draw. */
const SLIGHT_DISCARD = 0.3;
const USELESS_DISCARD = -0.5;
const SKIP = -0.3;

/**
 * Minds its own hand: follows the plan that lacks fewest cards, and keeps pairs and cards that will
 * hit. It counts no cards, and never wonders what anybody else is collecting.
 */
export function thinkMedium(view: View): Choice[] {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  const discards = (costOf: (card: Card) => number): Choice[] => [
    ...skipChoices(view, (target) => SKIP - leadOf(view, target)),
    ...throwChoices(view, (card) => costOf(card) + WORTH.penaltyPoint * penalty(card)),
  ];
  if (hasLaidDown(view, turn.seat)) {
    return turn.step === "draw"
      ? drawChoices(view, (top) => (wouldHit(top, hand, table) ? USEFUL_DISCARD : -USEFUL_DISCARD))
      : shedChoices(view, table, () => discards(() => 0));
  }

  const phase = phaseOf(view, turn.seat);
  const plan = closestPlan(hand, phase);
  if (turn.step === "draw") {
    return drawChoices(view, (top) => {
      const helps = isWild(top) || closestPlan([...hand, top], phase).numbered > plan.numbered;
      if (!helps) return USELESS_DISCARD;
      return plan.missing > 2 && !isWild(top) ? SLIGHT_DISCARD : USEFUL_DISCARD;
    });
  }
  const groups = plan.missing === 0 && bestLayDown(hand, phase, table);
  if (groups) return [{ move: layMove(groups.map(({ cards }) => cards)), cost: 0 }];
  const wantsSets = phase.some(({ kind }) => kind === "set");
  return discards(
    (card) =>
      WORTH.inPlan * Number(uses(plan, card)) +
      WORTH.willHit * Number(spotsFor(card, table).length > 0) +
      WORTH.paired * Number(wantsSets && isPaired(card, hand)),
  );
}

export function uses({ groups }: Plan, card: Card): boolean {
  return groups.some((slots) => slots.some((slot) => slot.card === card));
}

function isPaired(card: Card, hand: readonly Card[]): boolean {
  const same = hand
    .filter(isNumbered)
    .filter(({ number }) => isNumbered(card) && number === card.number);
  return same.length > 1;
}

/** Small, so that it only chooses between targets: the highest phase, then the fewest cards. */
function leadOf({ players }: View, seat: Seat | undefined): number {
  const player = seat === undefined ? undefined : players[seat];
  return player ? 0.01 * player.completed - 0.0005 * player.handSize : 0;
}
