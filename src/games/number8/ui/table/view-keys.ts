import { countEvents } from "../../rules/round.ts";
import type { View } from "../../rules/view.ts";

/** Tells one deal from the next, in a new game too, by what everyone can see of it. */
export function dealKey({ roundNumber, order, events: [first] }: View): string {
  const turnedUp = first?.type === "turned-up" ? first.card.id : "";
  return `${roundNumber} ${order.join("")} ${turnedUp}`;
}

/** Changes whenever anything happens at the table, or another seat is shown. */
export function momentKey(view: View): string {
  return `${view.seat} ${view.roundNumber} ${countEvents(view)}`;
}
