import type { Seat } from "#engine/game.ts";
import { type Card, type CardId, isWild } from "../../../rules/cards.ts";
import { isCardOnItsWay } from "../../../rules/expected-view.ts";
import type { Laid } from "../../../rules/hits.ts";
import type { Pile } from "../../../rules/moves.ts";
import { countEvents, eventsSince, type RoundEvent } from "../../../rules/round.ts";
import type { View } from "../../../rules/view.ts";

/** Where a flight starts or ends. The element that draws it has this in `data-anchor`. */
export type Anchor = Pile | `hand ${Seat}` | `mat ${Seat}` | `group ${Seat} ${number}`;

export const handAnchor = (seat: Seat): Anchor => `hand ${seat}`;
export const matAnchor = (seat: Seat): Anchor => `mat ${seat}`;
export const groupAnchor = (owner: Seat, group: number): Anchor => `group ${owner} ${group}`;

/** The `data-card` of the face-down card that holds the place of one just drawn. */
export const ON_ITS_WAY = "on-its-way";

/** A card's element within an anchor, if it is drawn there. A dragged copy comes last, and wins. */
export function findCard(table: Element, anchor: Anchor, id?: CardId): Element | undefined {
  if (id === undefined) return undefined;
  return [...table.querySelectorAll(`[data-anchor="${anchor}"] [data-card="${id}"]`)].at(-1);
}

export function findAnchor(table: Element, anchor: Anchor): Element | undefined {
  return [...table.querySelectorAll(`[data-anchor="${anchor}"]`)].at(-1);
}

/** One card's animated move across the table. */
export interface Flight {
  readonly from: Anchor;
  readonly to: Anchor;
  /** Finds the card at either end, when the viewer knows which it is. */
  readonly id?: CardId;
  /** Only a card that everyone has seen travels face up, even to its owner's hand. */
  readonly face?: Card;
  readonly cameo?: Cameo;
}

/** A character who appears briefly when a card lands, and where. */
export interface Cameo {
  readonly who: "plum" | "train";
  readonly at: Anchor;
}

/** How many cards stand for a shuffle or another player's deal. All of them would be a blur. */
const SAMPLE_CARDS = 3;

/** The cards that moved between two views of one round. */
export function flightsBetween(before: View, after: View): Flight[] {
  return eventsSince(after, countEvents(before)).flatMap((event) => flightsOf(event, before));
}

/** The rest of a drawn card's flight, if the viewer has just been told which card it is. */
export function flightOfRevealed(before: View, after: View): Flight | undefined {
  if (!isCardOnItsWay(before)) return undefined;
  const [draw] = eventsSince(after, countEvents(before) - 1);
  if (draw?.type !== "drew" || !draw.card) return undefined;
  return { from: handAnchor(draw.seat), to: handAnchor(draw.seat), id: draw.card.id };
}

/** Deals round the table until the viewer has their whole hand, and then the first discard. */
export function flightsOfDeal({ order, seat: viewer, hand, discards }: View): Flight[] {
  const circuits = Array.from({ length: Math.max(hand.length, SAMPLE_CARDS) }, (_, circuit) =>
    order
      .filter((seat) => seat === viewer || circuit < SAMPLE_CARDS)
      .map((seat): Flight => {
        const id = seat === viewer ? hand[circuit]?.id : undefined;
        return { from: "deck", to: handAnchor(seat), id };
      }),
  );
  return [...circuits.flat(), ...discards.map((card) => faceUp(card, "deck", "discard"))];
}

function flightsOf(event: RoundEvent, before: View): Flight[] {
  switch (event.type) {
    case "drew": {
      const id = event.card?.id ?? (event.seat === before.seat ? ON_ITS_WAY : undefined);
      return [{ from: "deck", to: handAnchor(event.seat), id }];
    }
    case "took":
      return [faceUp(event.card, "discard", handAnchor(event.seat))];
    case "laid":
      return withPlum(
        event.groups.flatMap(({ cards }, group) =>
          cards.map((card) => faceUp(card, handAnchor(event.seat), groupAnchor(event.seat, group))),
        ),
      );
    case "hit":
      return withPlum([
        faceUp(event.card, handAnchor(event.seat), groupAnchor(event.owner, event.group)),
      ]);
    case "undid":
      return event.cards.flatMap((card) =>
        anchorsHolding(before.laid, card).map((from) => faceUp(card, from, handAnchor(event.seat))),
      );
    case "threw": {
      const thrown = faceUp(event.card, handAnchor(event.seat), "discard");
      if (event.card.kind !== "skip") return [thrown];
      return [{ ...thrown, cameo: { who: "train", at: matAnchor(event.target ?? event.seat) } }];
    }
    case "refilled":
      return Array.from({ length: SAMPLE_CARDS }, () => ({ from: "discard", to: "deck" }));
    case "turned-up":
    case "skipped":
      return [];
  }
}

function faceUp(card: Card, from: Anchor, to: Anchor): Flight {
  return { from, to, id: card.id, face: card };
}

/** One plum, however many Wilds go down together. */
function withPlum(flights: readonly Flight[]): Flight[] {
  const wild = flights.find(({ face }) => face && isWild(face));
  return flights.map((each) =>
    each === wild ? { ...each, cameo: { who: "plum", at: each.to } } : each,
  );
}

function anchorsHolding(laid: Laid, card: Card): Anchor[] {
  return laid.flatMap((groups, owner) =>
    groups.flatMap(({ cards }, group) =>
      cards.some(({ id }) => id === card.id) ? [groupAnchor(owner, group)] : [],
    ),
  );
}
