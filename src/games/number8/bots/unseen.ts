import type { Seat } from "#engine/game.ts";
import { type Card, PACK, without } from "../rules/cards.ts";
import { cardsIn } from "../rules/lay-down.ts";
import type { Want } from "../rules/plans.ts";
import type { View } from "../rules/view.ts";

/** How many cards of each number, colour and kind could still turn up. */
export type Unseen = ReadonlyMap<Want | Card["kind"], number>;

const WHOLE_PACK = addUp(new Map(), PACK, 1);

export function countUnseen(view: View): Unseen {
  const counts = new Map(WHOLE_PACK);
  for (const seen of [view.hand, view.discards, ...view.laid.map(cardsIn)]) addUp(counts, seen, -1);
  return counts;
}

/** The cards that a seat took from the discards this round and has not thrown back. */
export function cardsTakenBy(view: View, seat: Seat): Card[] {
  let taken: Card[] = [];
  for (const event of view.events) {
    if (event.type === "took" && event.seat === seat) taken.push(event.card);
    if (event.type === "threw" && event.seat === seat) taken = without(taken, [event.card]);
  }
  return taken;
}

function addUp(
  counts: Map<Want | Card["kind"], number>,
  cards: readonly Card[],
  each: number,
): Unseen {
  const add = (key: Want | Card["kind"]): unknown => counts.set(key, (counts.get(key) ?? 0) + each);
  for (const card of cards) {
    add(card.kind);
    if (card.kind !== "number") continue;
    add(card.number);
    add(card.colour);
  }
  return counts;
}
