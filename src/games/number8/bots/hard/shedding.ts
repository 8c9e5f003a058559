// Hard's play once it has laid down. It hits all that it can, with two exceptions.

import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild } from "../../rules/cards.ts";
import { mostHits, openEnds, spotsFor } from "../../rules/hits.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { type Choice, shedChoices } from "../choice.ts";
import { receiverOf } from "../memory.ts";
import { isGoingOutRewarded } from "./stakes.ts";

/** The turns gained by ending the round at once, and by keeping a Wild to bridge with. */
const GAIN = { ending: 1, keepingWild: 0.1 } as const;

export function sheddingChoices(view: View, discards: () => Choice[]): Choice[] {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  const keepingWild = paysToKeepWild(view) ? -GAIN.keepingWild : undefined;
  const choices = shedChoices(view, table, discards, keepingWild);
  const gift = hand.find((card) => allyFor(view, card) !== undefined);
  if (!gift || mostHits(hand, table).length >= hand.length - 1) return choices;
  const least = Math.min(...choices.map(({ cost }) => cost));
  return [...choices, { move: { type: "discard", card: gift.id }, cost: least - GAIN.ending }];
}

/**
 * The rival who could take this discard and go out, while the player is down and somebody else is
 * not. Ending the round then holds that one back, and it makes no difference who ends it.
 */
export function allyFor(view: View, card: Card): Seat | undefined {
  const seat = receiverOf(view);
  if (seat === undefined || !isNumbered(card) || isGoingOutRewarded(view)) return undefined;
  const isDown = (each: Seat): boolean => hasLaidDown(view, each);
  if (!isDown(view.turn.seat) || !isDown(seat) || view.order.every(isDown)) return undefined;
  const hits = spotsFor(card, hittable(view, seat)).length > 0;
  return hits && view.players[seat]?.handSize === 1 ? seat : undefined;
}

/**
 * Whether a Wild does more good in hand. It can be hit in any later turn, and until then it lets a
 * drawn card reach a run from one number further off.
 */
export function paysToKeepWild(view: View): boolean {
  const { hand, keepScore, turn } = view;
  const wilds = hand.filter(isWild).length;
  if (keepScore || wilds === 0) return false;
  const table = hittable(view, turn.seat);
  const plainHits = mostHits(hand.filter(isNumbered), table).length;
  const bridgesNow = mostHits(hand, table).length > plainHits + wilds;
  return !bridgesNow && openEnds(table).some(({ wants }) => wants.length > 1);
}
