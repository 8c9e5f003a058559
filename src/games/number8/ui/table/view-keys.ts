import type { View } from "../../rules/view.ts";

/** Tells one deal from the next, in a new game too, by what everyone can see of it. */
export function dealName({ roundNumber, order, events: [first] }: View): string {
  const turnedUp = first?.type === "turned-up" ? first.card.id : "";
  return `${roundNumber} ${order.join("")} ${turnedUp}`;
}
