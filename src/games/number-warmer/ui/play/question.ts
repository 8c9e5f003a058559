import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Presence } from "#web/room/usePresence.ts";
import { nameAt, otherSeat } from "./players.ts";

/** Something about the other player that this one has to decide. */
export interface Question {
  readonly kind: "left" | "gone" | "expired" | "asks" | "asked";
  readonly name: string;
}

export function questionFor(snapshot: Snapshot, seat: Seat, other: Presence): Question | undefined {
  const { places, rematch, code } = snapshot;
  const name = nameAt(snapshot, otherSeat(seat));
  if (other === "left" || other === "gone") return { kind: other, name };
  if (places[otherSeat(seat)]?.kind === "open" && code === undefined)
    return { kind: "expired", name };
  if (rematch?.kind === "asked")
    return { kind: rematch.by.includes(seat) ? "asked" : "asks", name };
  return undefined;
}
