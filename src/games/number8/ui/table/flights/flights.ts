import type { Seat } from "#engine/game.ts";
import { type Card, type CardId, isWild } from "../../../rules/cards.ts";
import type { Laid } from "../../../rules/hits.ts";
import type { Pile } from "../../../rules/moves.ts";
import { countEvents, eventsSince, type RoundEvent } from "../../../rules/round.ts";
import type { View } from "../../../rules/view.ts";

/** Somewhere that cards travel to and from. The element that draws it says so in `data-stop`. */
export type Stop = Pile | `hand ${Seat}` | `mat ${Seat}` | `group ${Seat} ${number}`;

export const handStop = (seat: Seat): Stop => `hand ${seat}`;
export const matStop = (seat: Seat): Stop => `mat ${seat}`;
export const groupStop = (owner: Seat, group: number): Stop => `group ${owner} ${group}`;

/** A card's own element at a stop, if it is drawn there. The last is the one being dragged. */
export function findCard(table: Element, stop: Stop, id?: CardId): Element | undefined {
  if (id === undefined) return undefined;
  return [...table.querySelectorAll(`[data-stop="${stop}"] [data-card="${id}"]`)].at(-1);
}

export function findStop(table: Element, stop: Stop): Element | undefined {
  return [...table.querySelectorAll(`[data-stop="${stop}"]`)].at(-1);
}

export interface Journey {
  readonly from: Stop;
  readonly to: Stop;
  /** Finds the card at either end, when the viewer knows which it is. */
  readonly id?: CardId;
  /** Only a card that everyone has seen travels face up, even to its owner's hand. */
  readonly face?: Card;
  readonly cameo?: Cameo;
}

/** Who turns up when a card lands, and where. */
export interface Cameo {
  readonly who: "plum" | "train";
  readonly at: Stop;
}

/** Enough backs to read as a deal or a shuffle. Sixty would only be a blur. */
const TOKEN_CARDS = 3;

/** The cards that moved between two views of one round. */
export function journeysBetween(before: View, after: View): Journey[] {
  return eventsSince(after, countEvents(before)).flatMap((event) => journeysOf(event, before.laid));
}

/** Round the table, until the viewer has their whole hand, and then the first discard. */
export function journeysOfDeal({ order, seat: viewer, hand, discards }: View): Journey[] {
  const circuits = Array.from({ length: Math.max(hand.length, TOKEN_CARDS) }, (_, circuit) =>
    order
      .filter((seat) => seat === viewer || circuit < TOKEN_CARDS)
      .map((seat): Journey => {
        const id = seat === viewer ? hand[circuit]?.id : undefined;
        return { from: "deck", to: handStop(seat), id };
      }),
  );
  return [...circuits.flat(), ...discards.map((card) => faceUp(card, "deck", "discard"))];
}

function journeysOf(event: RoundEvent, laidBefore: Laid): Journey[] {
  switch (event.type) {
    case "drew":
      return [{ from: "deck", to: handStop(event.seat), id: event.card?.id }];
    case "took":
      return [faceUp(event.card, "discard", handStop(event.seat))];
    case "laid":
      return withPlum(
        event.groups.flatMap(({ cards }, group) =>
          cards.map((card) => faceUp(card, handStop(event.seat), groupStop(event.seat, group))),
        ),
      );
    case "hit":
      return withPlum([
        faceUp(event.card, handStop(event.seat), groupStop(event.owner, event.group)),
      ]);
    case "undid":
      return event.cards.flatMap((card) =>
        stopsHolding(laidBefore, card).map((from) => faceUp(card, from, handStop(event.seat))),
      );
    case "threw": {
      const thrown = faceUp(event.card, handStop(event.seat), "discard");
      if (event.card.kind !== "skip") return [thrown];
      return [{ ...thrown, cameo: { who: "train", at: matStop(event.target ?? event.seat) } }];
    }
    case "refilled":
      return Array.from({ length: TOKEN_CARDS }, () => ({ from: "discard", to: "deck" }));
    case "turned-up":
    case "skipped":
      return [];
  }
}

function faceUp(card: Card, from: Stop, to: Stop): Journey {
  return { from, to, id: card.id, face: card };
}

/** One plum, however many Wilds go down together. */
function withPlum(journeys: readonly Journey[]): Journey[] {
  const wild = journeys.find(({ face }) => face && isWild(face));
  return journeys.map((each) =>
    each === wild ? { ...each, cameo: { who: "plum", at: each.to } } : each,
  );
}

function stopsHolding(laid: Laid, card: Card): Stop[] {
  return laid.flatMap((groups, owner) =>
    groups.flatMap(({ cards }, group) =>
      cards.some(({ id }) => id === card.id) ? [groupStop(owner, group)] : [],
    ),
  );
}
