import type { Seat } from "#engine/game.ts";
import type { View } from "../../rules/view.ts";

/** Who is furthest through the phases, and then lowest in score. Nobody leads a level field. */
export function leaders({ players }: Pick<View, "players">): Seat[] {
  const furthest = Math.max(...players.map(({ completed }) => completed));
  const front = [...players.entries()].filter(([, { completed }]) => completed === furthest);
  const lowest = Math.min(...front.map(([, { score }]) => score));
  const seats = front.filter(([, { score }]) => score === lowest).map(([seat]) => seat);
  return seats.length < players.length ? seats : [];
}
