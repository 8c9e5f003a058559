import type { Seat } from "#engine/game.ts";
import type { RoundEvent } from "./round.ts";

/** The events that stand: each undo is left out, with the lay-down or hit that it took back. */
export function withoutUndone(events: readonly RoundEvent[]): RoundEvent[] {
  const kept: RoundEvent[] = [];
  for (const event of events) {
    if (event.type === "undid") kept.pop();
    else kept.push(event);
  }
  return kept;
}

/** One player's turns this round, each as its events. A lost turn is a turn of one event. */
export function turnsOf(events: readonly RoundEvent[], seat: Seat): RoundEvent[][] {
  const turns: RoundEvent[][] = [];
  for (const event of withoutUndone(events)) {
    if (!("seat" in event) || event.seat !== seat) continue;
    if (["drew", "took", "skipped"].includes(event.type)) turns.push([event]);
    else turns.at(-1)?.push(event);
  }
  return turns;
}
