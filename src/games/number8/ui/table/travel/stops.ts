import type { Seat } from "#engine/game.ts";
import type { CardId } from "../../../rules/cards.ts";
import type { Pile } from "../../../rules/moves.ts";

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
