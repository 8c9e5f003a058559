import { useEffect } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room-client.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "./prospects.ts";

/**
 * The seat whose hand may be on the screen. People who share a device see theirs only in their own
 * turn: once it ends the room is told to stop sending it, and it is gone before the room answers.
 */
export function useShownSeat(
  view: View,
  held: readonly Seat[],
  look: RoomControls<Move>["look"],
): Seat | undefined {
  const mustHide = held.length > 1 && view.seat !== undefined && stepOf(view) === "wait";
  useEffect(() => {
    if (mustHide) void look(undefined);
  }, [mustHide, look]);
  return mustHide ? undefined : view.seat;
}
