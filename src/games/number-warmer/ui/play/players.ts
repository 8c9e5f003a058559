import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";

export function nameAt({ places }: Pick<Snapshot, "places">, seat: Seat): string {
  const place = places[seat];
  return place && place.kind !== "open" ? place.name : "";
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}
