import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import type { RoomProps } from "#web/room/screens/SeatScreen.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { label } from "../label.ts";
import type { Move, View } from "../rules/game.ts";
import { LOBBY } from "./lobby-path.ts";
import { nameAt } from "./play/players.ts";
import { lobbyChoices } from "./setup/lobby-choices.ts";

export interface Exits {
  readonly refusal?: Refusal;
  toLobby(): Promise<void>;
  /** Leaves, and hosts a room like this one under a new game ID. */
  toNewGuest(options: { started: boolean; sendsAway?: boolean }): Promise<void>;
}

/** The ways out of a room. */
export function useExits({ held, snapshot, controls, leave }: RoomProps<View, Move>): Exits {
  const [, navigate] = useLocation();
  const { refusal, send } = useSeatRequest(label.id);
  return {
    refusal,
    toLobby: () => leave().then(() => navigate(LOBBY, { replace: true })),
    toNewGuest({ started, sendsAway }): Promise<void> {
      // The lobby's choices are shared with other tabs, which may since have changed them.
      const name = nameAt(snapshot, held.seat);
      const { tricky } = snapshot.table?.view ?? lobbyChoices.get();
      return send("host", { name, tricky, started }, () => {
        if (sendsAway) void controls.sendAway();
        return leave();
      });
    },
  };
}
