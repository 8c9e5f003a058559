import { useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import { requestSeat } from "#web/room/request-seat.ts";
import { seatPath } from "#web/saved/seats.ts";
import { numberWarmer } from "../rules/game.ts";
import { lobbyChoices, lobbyName } from "./setup/lobby-choices.ts";

export type SeatWish = { readonly name?: string; readonly tricky?: boolean } & (
  | { readonly route: "host"; readonly started: boolean }
  | { readonly route: "ai"; readonly opponent: string }
  | { readonly route: "join"; readonly gameId: number }
);

export interface SeatRequest {
  readonly refusal?: Refusal;
  readonly pending: boolean;
  /** Goes to the new seat, after `beforeGoing`. A second tap while one is under way does nothing. */
  ask(wish: SeatWish, beforeGoing?: () => Promise<void>): Promise<void>;
}

/** Asks the server for a seat, by default under the name and choices made in the lobby. */
export function useSeatRequest(): SeatRequest {
  const [path, navigate] = useLocation();
  const [status, setStatus] = useState<Omit<SeatRequest, "ask">>({ pending: false });
  const asking = useRef(false);

  async function ask(wish: SeatWish, beforeGoing?: () => Promise<void>): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    setStatus({ pending: true });
    const { route, name = lobbyName(), tricky = lobbyChoices.get().tricky, ...rest } = wish;
    const askedAt = location.pathname;
    const seat = await requestSeat(numberWarmer.id, route, { name, tricky, ...rest });
    if (seat.ok) await beforeGoing?.();
    asking.current = false;
    setStatus({ pending: false, refusal: seat.ok ? undefined : seat.refusal });
    // Someone who has moved on meanwhile is not pulled back: the seat waits under "Carry on".
    if (!seat.ok || location.pathname !== askedAt) return;
    // The browser's Back button leads to the lobby, never to a setup screen that is spent.
    navigate(`~${seatPath(seat.value)}`, { replace: path !== "/" });
  }

  return { ...status, ask };
}
