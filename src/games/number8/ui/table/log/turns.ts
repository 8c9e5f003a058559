import type { Seat } from "#engine/game.ts";
import type { RoundEvent } from "../../../rules/round.ts";

/** One player's turns this round, each as its events. A lost turn is a turn of one event. */
export function turnsOf(events: readonly RoundEvent[], seat: Seat): RoundEvent[][] {
  const turns: RoundEvent[][] = [];
  for (const event of events) {
    if (!("seat" in event) || event.seat !== seat) continue;
    if (["drew", "took", "skipped"].includes(event.type)) turns.push([event]);
    else if (event.type === "undid") turns.at(-1)?.pop();
    else turns.at(-1)?.push(event);
  }
  return turns;
}
