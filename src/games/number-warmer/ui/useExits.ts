import { useLocation } from "wouter";
import type { Millis } from "#engine/game.ts";
import type { Refusal } from "#engine/result.ts";
import type { RoomControls } from "#engine/room-client.ts";
import { forgetSeat, type HeldSeat } from "#web/saved/seats.ts";
import { LOBBY } from "./lobby-path.ts";
import { useSeatRequest } from "./useSeatRequest.ts";

/** Nobody is kept in a room by a server that does not answer. Their seat then stays theirs. */
const LEAVING_PATIENCE: Millis = 1500;

export interface Exits {
  readonly refusal?: Refusal;
  toLobby(): Promise<void>;
  /** Leaves, and hosts a new room with a new game ID. */
  toNewGuest(options: { started: boolean }): Promise<void>;
}

/** The ways out of a room. `name` is the seat's, since another tab may have changed the cookie. */
export function useExits(
  { token }: HeldSeat,
  name: string,
  controls: Pick<RoomControls<never>, "leave">,
): Exits {
  const [, navigate] = useLocation();
  const { refusal, ask } = useSeatRequest();

  async function leave(): Promise<void> {
    const left = controls.leave().then((answer) => answer.ok && forgetSeat(token));
    await Promise.race([left, new Promise((resolve) => setTimeout(resolve, LEAVING_PATIENCE))]);
  }

  return {
    refusal,
    toLobby: () => leave().then(() => navigate(LOBBY, { replace: true })),
    toNewGuest: ({ started }) => ask({ route: "host", started, name }, leave),
  };
}
