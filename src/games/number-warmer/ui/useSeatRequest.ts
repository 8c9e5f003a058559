import type { Invite } from "#engine/room/messages.ts";
import { type SeatAsking, useSeatAsking } from "#web/room/useSeatAsking.ts";
import { label } from "../label.ts";
import type { AiPlayer } from "../opponents.ts";
import { lobbyChoices, lobbyName } from "./setup/lobby-choices.ts";

type SeatWish = { readonly name?: string; readonly tricky?: boolean } & (
  | { readonly route: "host"; readonly started: boolean }
  | ({ readonly route: "ai" } & AiPlayer)
  | { readonly route: "join"; readonly gameId: number }
  | ({ readonly route: "accept" } & Invite)
);

export interface SeatRequest extends Omit<SeatAsking, "ask"> {
  ask(wish: SeatWish, beforeGoing?: () => Promise<void>): Promise<void>;
}

/** Asks the server for a seat, by default under the name and choices made in the lobby. */
export function useSeatRequest(): SeatRequest {
  const { ask, ...status } = useSeatAsking(label.id);
  return {
    ...status,
    ask: (
      { route, name = lobbyName(), tricky = lobbyChoices.get().tricky, ...rest },
      beforeGoing,
    ) => ask(route, { name, tricky, ...rest }, beforeGoing),
  };
}
