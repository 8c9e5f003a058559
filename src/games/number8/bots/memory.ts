import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, type NumberedCard, PACK, without } from "../rules/cards.ts";
import { cardsIn } from "../rules/groups.ts";
import { mayTake } from "../rules/turn.ts";
import { rulesUnder } from "../rules/twists.ts";
import type { View } from "../rules/view.ts";

/** A card that a player showed that they did not want. */
interface UnwantedCard {
  readonly card: NumberedCard;
  readonly how: "threw" | "passed";
  /** How many turns they have had since. */
  readonly age: number;
}

/** What everybody has seen of one player this round. */
export interface Memory {
  /** Cards that they took from the discard pile and still hold. */
  readonly holds: readonly Card[];
  readonly unwanted: readonly UnwantedCard[];
  readonly turns: number;
}

export function recall(view: View, seat: Seat): Memory {
  let holds: Card[] = [];
  let top: Card | undefined;
  let turns = 0;
  const unwanted: { card: Card; how: UnwantedCard["how"]; turn: number }[] = [];
  for (const event of view.events) {
    if (event.type === "turned-up" || event.type === "threw") top = event.card;
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.type === "drew" || event.type === "took") turns++;
    if (event.type === "took") holds.push(event.card);
    if (event.type === "drew" && top && mayTake(top, view.twist)) {
      unwanted.push({ card: top, how: "passed", turn: turns });
    }
    if (event.type === "threw") {
      holds = without(holds, [event.card]);
      unwanted.push({ card: event.card, how: "threw", turn: turns });
    }
  }
  return {
    holds: without(holds, cardsIn(view.laid.flat())),
    unwanted: unwanted.flatMap(({ card, how, turn }) =>
      isNumbered(card) ? [{ card, how, age: turns - turn }] : [],
    ),
    turns,
  };
}

/** The cards that could be in the draw pile, or hidden in another hand. */
export function unseenCards(view: View): Card[] {
  const taken = rivalsOf(view).flatMap((seat) => recall(view, seat).holds);
  const seen = [...view.hand, ...view.discards, ...cardsIn(view.laid.flat()), ...taken];
  const ids = new Set(seen.map(({ id }) => id));
  return PACK.filter(({ id }) => !ids.has(id));
}

/** Everyone else in the round, starting with whoever plays next. */
export function rivalsOf({ order, turn }: View): Seat[] {
  const at = order.indexOf(turn.seat);
  return [...order.slice(at + 1), ...order.slice(0, at)];
}

/** The rival who can take this turn's discard, if there is one. */
export function receiverOf(view: View): Seat | undefined {
  if (rulesUnder(view.twist).takes === "nothing") return undefined;
  return rivalsOf(view).find((seat) => !view.players[seat]?.skipWaiting);
}
