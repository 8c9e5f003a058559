import { useState } from "react";
import { useLocation } from "wouter";
import type { Millis } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import type { RoomControls } from "#engine/room/client.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { forgetSeat, type HeldSeat } from "#web/saved/seats.ts";
import type { View } from "../rules/game.ts";
import { LOBBY } from "./lobby-path.ts";
import { nameAt } from "./play/players.ts";
import { useSeatRequest } from "./useSeatRequest.ts";

/** Nobody is kept in a room by a server that does not answer. Their seat then stays theirs. */
const LEAVING_PATIENCE: Millis = 1500;

export interface Exits {
  readonly refusal?: Refusal;
  readonly leaving: boolean;
  toLobby(): Promise<void>;
  /** Leaves, and hosts a room like this one under a new game ID. */
  toNewGuest(options: { started: boolean; sendsAway?: boolean }): Promise<void>;
}

/** The ways out of a room. */
export function useExits(
  held: HeldSeat,
  snapshot: Snapshot<View> | undefined,
  controls: Pick<RoomControls<never>, "leave" | "sendAway">,
): Exits {
  const [, navigate] = useLocation();
  const { refusal, ask } = useSeatRequest();
  const [leaving, setLeaving] = useState(false);
  // The lobby's choices are shared with other tabs, which may since have changed them.
  const name = snapshot && nameAt(snapshot, held.seat);
  const tricky = snapshot?.table?.view.tricky;

  async function leave(sendsAway = false): Promise<void> {
    setLeaving(true);
    if (sendsAway) void controls.sendAway();
    const left = controls.leave().then((answer) => answer.ok && forgetSeat(held));
    await Promise.race([left, new Promise((resolve) => setTimeout(resolve, LEAVING_PATIENCE))]);
  }

  return {
    refusal,
    leaving,
    toLobby: () => leave().then(() => navigate(LOBBY, { replace: true })),
    toNewGuest: ({ started, sendsAway }) =>
      ask({ route: "host", started, name, tricky }, () => leave(sendsAway)),
  };
}
