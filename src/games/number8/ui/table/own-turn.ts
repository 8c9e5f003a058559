import type { Seat } from "#engine/game.ts";
import type { Card } from "../../rules/cards.ts";
import { type Spot, spotsFor } from "../../rules/hits.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown, hittable, mayTake } from "../../rules/turn.ts";
import { phaseOf, type View } from "../../rules/view.ts";

/** Where the viewer is in their turn. */
export type Step = "wait" | "draw" | "play";

export function stepOf({ stage, turn, seat }: View): Step {
  return stage.kind === "playing" && turn.seat === seat ? turn.step : "wait";
}

export function canTakeDiscard(view: View): boolean {
  const top = view.discards.at(-1);
  return stepOf(view) === "draw" && top !== undefined && mayTake(top, view.twist);
}

/** How many cards the viewer's hand lacks for that seat's phase. */
export function missingFor(view: View, seat: Seat): number {
  return closestPlan(view.hand, phaseOf(view, seat)).missing;
}

export function canLayDown(view: View): boolean {
  const { seat } = view.turn;
  return stepOf(view) === "play" && !hasLaidDown(view, seat) && missingFor(view, seat) === 0;
}

/** Where the viewer could hit a card right now. */
export function openSpots(view: View, card: Card): Spot[] {
  const mayHit = stepOf(view) === "play" && hasLaidDown(view, view.turn.seat);
  return mayHit ? spotsFor(card, hittable(view, view.turn.seat)) : [];
}

export type Doubt = "wild" | "hits" | "phase";

/** Why a discard looks like a mistake, if it does. */
export function doubtAbout(view: View, card: Card): Doubt | undefined {
  if (view.hand.length === 1) return undefined;
  if (canLayDown(view)) return "phase";
  if (openSpots(view, card).length > 0) return "hits";
  return card.kind === "wild" ? "wild" : undefined;
}
