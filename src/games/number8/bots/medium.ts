import type { Bot } from "#engine/bot.ts";
import type { Seat } from "#engine/game.ts";
import { type Card, isWild, penalty } from "../rules/cards.ts";
import { spotsFor } from "../rules/hits.ts";
import { layMove, type Move } from "../rules/moves.ts";
import { bestLayDown, closestPlan } from "../rules/plans.ts";
import { hasLaidDown, hittable } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import {
  type Choice,
  cheapest,
  drawChoices,
  shedChoices,
  skipChoices,
  throwChoices,
  uses,
  wouldHit,
} from "./choice.ts";

/** What each reason to keep a card is worth, in turns. */
const WORTH = { inPlan: 3, willHit: 0.6, penaltyPoint: -0.01 } as const;
/** What it costs to pick the wrong pile, which is little while the phase is far off. */
const LOW_STAKES = 0.5;
const HIGH_STAKES = 1;
const NEARLY_DOWN = 1;
const SKIP = -0.3;

/**
 * Looks only at its own hand: follows the plan that lacks fewest cards, and keeps cards that will
 * hit. It neither counts cards nor considers what anybody else is collecting.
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
      ? drawChoices(view, (top) => (wouldHit(top, hand, table) ? HIGH_STAKES : -HIGH_STAKES))
      : shedChoices(view, table, () => discards(() => 0));
  }

  const phase = phaseOf(view, turn.seat);
  const plan = closestPlan(hand, phase);
  if (turn.step === "draw") {
    return drawChoices(view, (top) => {
      const helps = isWild(top) || closestPlan([...hand, top], phase).numbered > plan.numbered;
      const stakes = plan.missing > NEARLY_DOWN && !isWild(top) ? LOW_STAKES : HIGH_STAKES;
      return helps ? stakes : -stakes;
    });
  }
  const groups = plan.missing === 0 && bestLayDown(hand, phase, table);
  if (groups) return [{ move: layMove(groups.map(({ cards }) => cards)), cost: 0 }];
  return discards(
    (card) =>
      WORTH.inPlan * Number(uses(plan, card)) +
      WORTH.willHit * Number(spotsFor(card, table).length > 0),
  );
}

/** Ranks Skip targets by phase, then by fewest cards. Too small to affect other choices. */
function leadOf({ players }: View, seat: Seat | undefined): number {
  const player = seat === undefined ? undefined : players[seat];
  return player ? 0.01 * player.completed - 0.0005 * player.handSize : 0;
}

/** Medium with no habit and no talk. It is quick, and always makes the same move in a position. */
export const standInBot: Bot<View, Move> = async (view) => ({ move: chooseMove(view) });

export function chooseMove(view: View): Move {
  return view.stage.kind === "playing" ? cheapest(thinkMedium(view)).move : { type: "ready" };
}
