import type { Seat } from "../game.ts";
import type { Clocks } from "../game-time.ts";
import type { Kit, Party } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import { sendAway, turnSwitch } from "./host-powers.ts";
import type { RequestOf, RoomRequest } from "./messages.ts";
import { askAgain, type Dealer, dealIfReady, declineAgain, playMove, start } from "./play.ts";
import { leave } from "./presence.ts";
import type { Change, RoomRecord } from "./record.ts";
import { clearSeat, closeRanks, hostsOf, seatBot } from "./seats.ts";
import { makePublic, type Viewer } from "./snapshot.ts";
import { comeBack, leaveParty, react, standIn } from "./stand-ins.ts";

/** Who is asking, when, and of which game. */
interface Asking {
  readonly kit: Kit;
  readonly dealer: Dealer;
  readonly viewer: Viewer;
  readonly clocks: Clocks;
}

type PartyRequest = Exclude<
  RoomRequest,
  RequestOf<"look" | "move" | "again" | "decline" | "send-away" | "switch">
>;

/** What a person's request does to a room. */
export function decide(
  room: RoomRecord,
  request: Exclude<RoomRequest, RequestOf<"look">>,
  asking: Asking,
): Result<Change> {
  const { kit, dealer, viewer, clocks } = asking;
  const { held } = viewer;
  const [own] = held;
  if (own === undefined || held.some((seat) => room.places[seat]?.kind !== "person")) {
    return refuse("not-your-seat");
  }
  if (kit.oneGame && request.type !== "move") return refuse("one-game");
  switch (request.type) {
    case "move": {
      const seat = request.seat ?? viewer.seat;
      if (seat === undefined || !held.includes(seat)) return refuse("not-your-seat");
      return playMove(comeBack(room, seat), kit.game, { ...request, seat }, clocks);
    }
    case "again":
      return askAgain(comeBack(room, own), held, request.table, dealer);
    case "decline":
      return declineAgain(room, own, request.table);
    case "send-away":
      return held.includes(0) ? sendAway(room, kit) : refuse("not-the-host");
    case "switch":
      return held.includes(0) ? turnSwitch(room, kit, request) : refuse("not-the-host");
  }
  if (kit.party) {
    const changed = decideInParty(room, request, own, kit.party, asking);
    return changed.ok ? accept(dealIfReady(changed.value, dealer)) : changed;
  }
  if (request.type === "start") return start(room, held, dealer);
  return request.type === "leave" ? accept({ room: leave(room, held) }) : refuse("not-a-party");
}

function decideInParty(
  room: RoomRecord,
  request: PartyRequest,
  own: Seat,
  party: Party,
  { kit, clocks }: Asking,
): Result<RoomRecord> {
  const now = clocks.now();
  switch (request.type) {
    case "leave":
      return accept(leaveParty(room, own, party));
    case "stand-in":
      return standIn(room, own, request.seat, kit.game, now);
    case "back":
      return accept(comeBack(room, own));
    case "react":
      return react(room, own, request.code, party, now);
  }
  if (room.table) return refuse(request.type === "start" ? "repeated" : "table-started");
  const hosts = hostsOf(room.places.map((place) => makePublic(place, now)));
  if (!hosts.includes(own)) return refuse("not-the-host");
  switch (request.type) {
    case "start":
      return closeRanks(room, party);
    case "seat-bot":
      return kit.bot?.(request.bot) ? seatBot(room, request) : refuse("no-such-bot");
    case "clear-seat":
      return clearSeat(room, request);
  }
}
