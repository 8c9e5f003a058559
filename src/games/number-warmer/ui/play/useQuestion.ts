import { useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { Presence } from "#web/room/presence.ts";
import { nameAt, otherSeat } from "./players.ts";

/** Something about the other player that this one has to decide. */
export interface Question {
  readonly kind: "left" | "gone" | "expired" | "asks" | "asked";
  readonly name: string;
}

/** The open question, if any, and a way to stop being asked about the other player's absence. */
export function useQuestion(
  snapshot: Snapshot,
  seat: Seat,
  other: Presence,
  online: boolean,
): [Question | undefined, () => void] {
  const [keepsWaiting, setKeepsWaiting] = useState(false);
  if (keepsWaiting && other === "here") setKeepsWaiting(false);
  const { places, rematch, code } = snapshot;

  function findKind(): Question["kind"] | undefined {
    if (other === "left") return "left";
    // A page that has lost its own connection cannot know whether the other player is back.
    if (other === "gone" && online && !keepsWaiting) return "gone";
    if (places[otherSeat(seat)]?.kind === "open" && code === undefined) return "expired";
    if (rematch?.kind === "asked") return rematch.by.includes(seat) ? "asked" : "asks";
    return undefined;
  }

  const kind = findKind();
  return [kind && { kind, name: nameAt(snapshot, otherSeat(seat)) }, () => setKeepsWaiting(true)];
}
