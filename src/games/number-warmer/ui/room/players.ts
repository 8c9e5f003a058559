import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { ModelRemark } from "../../opponents.ts";

const STOOD_IN: ModelRemark["code"] = "sparky-stood-in";

export function nameAt({ places }: Pick<Snapshot, "places">, seat: Seat): string {
  const place = places[seat];
  return place && place.kind !== "open" ? place.name : "";
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

/** The turns, counted from 1, that Sparky played because the model gave no guess. */
export function standInTurns({ table, said }: Pick<Snapshot, "table" | "said">): Set<number> {
  const turns = new Set(table?.standInMoves?.map(({ sequence }) => sequence));
  // A game stored by version 0.1.0 has no such list, only the latest remark.
  if (said?.remark.code === STOOD_IN) turns.add(said.sequence);
  return turns;
}
