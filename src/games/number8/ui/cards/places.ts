import type { Group } from "../../rules/groups.ts";
import type { Place } from "./Tiles.tsx";

/** A group's cards, each with the value that it was played as. */
export function placesIn(group: Group): Place[] {
  return group.cards.map((card, index) => {
    if (group.kind === "run") return { card, want: group.from + index };
    return { card, want: group.kind === "set" ? group.number : group.colour };
  });
}
