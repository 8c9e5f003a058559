import type { Seat } from "#engine/game.ts";
import type { Card } from "./cards.ts";
import type { Group } from "./groups.ts";

/** Something that happened in a round. Events are only ever added, so an index names one. */
export type RoundEvent =
  | { readonly type: "turned-up"; readonly card: Card }
  /** From the draw pile. Only the seat that drew it is told the card. */
  | { readonly type: "drew"; readonly seat: Seat; readonly card?: Card }
  | { readonly type: "took"; readonly seat: Seat; readonly card: Card }
  | { readonly type: "laid"; readonly seat: Seat; readonly groups: readonly Group[] }
  | {
      readonly type: "hit";
      readonly seat: Seat;
      readonly card: Card;
      readonly owner: Seat;
      readonly group: number;
    }
  | { readonly type: "undid"; readonly seat: Seat; readonly cards: readonly Card[] }
  | { readonly type: "threw"; readonly seat: Seat; readonly card: Card; readonly target?: Seat }
  | { readonly type: "skipped"; readonly seat: Seat }
  | { readonly type: "refilled" };

export function eventAsSeenBy(event: RoundEvent, seat: Seat | undefined): RoundEvent {
  return event.type === "drew" && event.seat !== seat ? { type: "drew", seat: event.seat } : event;
}
