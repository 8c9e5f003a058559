import type { Bot } from "#engine/bot.ts";
import type { Seat } from "#engine/game.ts";
import type { Card } from "../rules/cards.ts";
import { mostHits } from "../rules/hits.ts";
import { bestLayDown } from "../rules/lay-down.ts";
import { layMove, type Move } from "../rules/moves.ts";
import { closestPlan } from "../rules/plans.ts";
import { hasLaidDown, mayTake } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { chooseDiscard } from "./discard.ts";

/** Plays soundly, and looks no further ahead than its own turn. */
export const competentBot: Bot<View, Move> = async (view) => ({ move: chooseMove(view) });

export function chooseMove(view: View): Move {
  if (view.stage.kind !== "playing") return { type: "ready" };
  const { seat, step } = view.turn;
  if (step === "play") return shedCards(view, seat) ?? chooseDiscard(view, seat);
  const top = view.discards.at(-1);
  return { type: "draw", from: top && mayTake(top) && helps(view, seat, top) ? "discard" : "deck" };
}

function helps(view: View, seat: Seat, card: Card): boolean {
  if (card.kind === "wild") return true;
  const { hand, laid } = view;
  const withCard = [...hand, card];
  if (hasLaidDown(view, seat)) return mostHits(withCard, laid).length > mostHits(hand, laid).length;
  const phase = phaseOf(view, seat);
  return closestPlan(withCard, phase).numbered > closestPlan(hand, phase).numbered;
}

function shedCards(view: View, seat: Seat): Move | undefined {
  if (hasLaidDown(view, seat)) {
    const [hit] = mostHits(view.hand, view.laid);
    return hit && { type: "hit", card: hit.card.id, ...hit.spot };
  }
  const groups = bestLayDown(view.hand, phaseOf(view, seat), view.laid);
  return groups && layMove(groups.map((group) => group.cards));
}
