import { useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { requestSeat } from "#web/room/request-seat.ts";
import { seatPath } from "#web/saved/seats.ts";
import { numberWarmer } from "../rules/game.ts";
import { lobbyChoices, lobbyName } from "./setup/lobby-choices.ts";

export type SeatWish =
  | { readonly route: "host"; readonly started: boolean; readonly name?: string }
  | { readonly route: "ai"; readonly opponent: string }
  | { readonly route: "join"; readonly gameId: number };

export interface SeatRequest {
  readonly refusal?: Refusal;
  /** Goes to the new seat, after `beforeGoing`. A second tap while one is under way does nothing. */
  ask(wish: SeatWish, beforeGoing?: () => Promise<void>): Promise<void>;
}

/** Asks the server for a seat, under the name and choices made in the lobby. */
export function useSeatRequest(): SeatRequest {
  const [location, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal>();
  const asking = useRef(false);

  async function ask(
    { route, ...wish }: SeatWish,
    beforeGoing?: () => Promise<void>,
  ): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    setRefusal(undefined);
    const body = { name: lobbyName(), tricky: lobbyChoices.get().tricky, ...wish };
    const seat = await requestSeat(numberWarmer.id, route, body);
    if (seat.ok) {
      await beforeGoing?.();
      // The browser's Back button leads to the lobby, never to a setup screen that is spent.
      navigate(`~${seatPath(seat.value)}`, { replace: location !== "/" });
    } else {
      setRefusal(seat.refusal);
    }
    asking.current = false;
  }

  return { refusal, ask };
}
