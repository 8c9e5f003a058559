import { useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import { keepSeat, seatPath } from "../saved/seats.ts";
import { callApi } from "./api.ts";

export interface SeatAsking {
  readonly refusal?: Refusal;
  readonly pending: boolean;
  /** Goes to the new seat, after `beforeGoing`. A second tap while one is under way does nothing. */
  ask(route: string, body: unknown, beforeGoing?: () => Promise<void>): Promise<void>;
}

/** Asks one of a game's routes for a seat, and keeps its ticket in this browser. */
export function useSeatAsking(game: string): SeatAsking {
  const [path, navigate] = useLocation();
  const [status, setStatus] = useState<Omit<SeatAsking, "ask">>({ pending: false });
  const asking = useRef(false);

  const ask: SeatAsking["ask"] = async (route, body, beforeGoing) => {
    if (asking.current) return;
    asking.current = true;
    setStatus({ pending: true });
    const askedAt = location.pathname;
    const answer = await callApi<Ticket>(game, route, body);
    const seat = answer.ok ? keepSeat(game, answer.value) : undefined;
    if (seat) await beforeGoing?.();
    asking.current = false;
    setStatus({ pending: false, refusal: answer.ok ? undefined : answer.refusal });
    // Someone who has moved on meanwhile is not pulled back: the seat waits under "Carry on".
    if (!seat || location.pathname !== askedAt) return;
    // The browser's Back button leads to the game's first screen, never to a form that is spent.
    navigate(`~${seatPath(seat)}`, { replace: path !== "/" });
  };

  return { ...status, ask };
}
