import { useLocation } from "wouter";
import { NAME_LIMIT } from "#engine/name.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { Ticket } from "#engine/room/messages.ts";
import { makingPlayer } from "../player/player.ts";
import { keepSeat, seatPath } from "../saved/seats.ts";
import { type RequestState, useRequest } from "../state/useRequest.ts";
import { callApi } from "./api.ts";

/** For a form whose name field was left blank. */
export const NO_NAME = refuse("no-name", { most: NAME_LIMIT });

type SeatArguments = [
  route: string,
  body?: { readonly name?: string; readonly [field: string]: unknown },
  /** Awaited once the new seat is certain, so that an old one can be given up safely. */
  beforeGoing?: () => Promise<void>,
];

/** Asks for a seat in a game, at a route of `owner`, keeps its ticket in this browser, and goes there. */
export function useSeatRequest(game: string, owner = game): RequestState<SeatArguments, Ticket> {
  const [path, navigate] = useLocation();

  async function takeSeat(
    ...[route, body = {}, beforeGoing]: SeatArguments
  ): Promise<Result<Ticket>> {
    if (body.name === "") return NO_NAME;
    const sentFrom = location.pathname;
    const answer = await makingPlayer(() => callApi<Ticket>(owner, route, body));
    if (!answer.ok) return answer;
    const seat = keepSeat(game, answer.value);
    await beforeGoing?.();
    // Someone who has moved on meanwhile is not pulled back: the seat waits under "Carry on".
    // The form's own address is replaced, so that Back leads to the game's first screen.
    if (location.pathname === sentFrom) navigate(`~${seatPath(seat)}`, { replace: path !== "/" });
    return answer;
  }

  return useRequest(takeSeat);
}
