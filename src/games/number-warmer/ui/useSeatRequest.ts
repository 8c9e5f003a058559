import { type SeatAsking, useSeatAsking } from "#web/room/useSeatAsking.ts";
import { numberWarmer } from "../rules/game.ts";
import { lobbyChoices, lobbyName } from "./setup/lobby-choices.ts";

export type SeatWish = { readonly name?: string; readonly tricky?: boolean } & (
  | { readonly route: "host"; readonly started: boolean }
  | { readonly route: "ai"; readonly opponent: string }
  | { readonly route: "join"; readonly gameId: number }
);

export interface SeatRequest extends Omit<SeatAsking, "ask"> {
  ask(wish: SeatWish, beforeGoing?: () => Promise<void>): Promise<void>;
}

/** Asks the server for a seat, by default under the name and choices made in the lobby. */
export function useSeatRequest(): SeatRequest {
  const { ask, ...status } = useSeatAsking(numberWarmer.id);
  return {
    ...status,
    ask: (
      { route, name = lobbyName(), tricky = lobbyChoices.get().tricky, ...rest },
      beforeGoing,
    ) => ask(route, { name, tricky, ...rest }, beforeGoing),
  };
}
