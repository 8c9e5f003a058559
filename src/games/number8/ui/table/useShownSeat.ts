import { useEffect, useState } from "react";
import type { Seat } from "#engine/game.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { stepOf } from "./turn.ts";

/**
 * The seat whose hand may be on the screen, and the way for its owner to ask for it.
 *
 * People who share a device see their hand only in their own turn, and only after asking. They must
 * ask again after the table or the page has been out of sight, since the device may have changed
 * hands. The room is told to stop sending a hidden hand, which is gone before the room answers.
 */
export function useShownSeat(
  view: View,
  held: readonly Seat[],
  look: RoomControls<Move>["look"],
): [Seat | undefined, (seat: Seat) => void] {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const forget = (): void => setAsked(false);
    document.addEventListener("visibilitychange", forget);
    return () => document.removeEventListener("visibilitychange", forget);
  }, []);

  const isShared = held.length > 1;
  const mustHide = isShared && view.seat !== undefined && (!asked || stepOf(view) === "wait");
  useEffect(() => {
    if (mustHide) void look(undefined);
  }, [mustHide, look]);

  function show(seat: Seat): void {
    setAsked(true);
    void look(seat);
  }

  return [mustHide ? undefined : view.seat, show];
}
