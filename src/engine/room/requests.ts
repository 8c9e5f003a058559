// What each request does to a room's record, and whether the game's policy allows it.

import type { Millis, Seat } from "../game.ts";
import type { Kit } from "../kit.ts";
import type { Policy } from "../policy.ts";
import { accept, type Result, refuse } from "../result.ts";
import { comeBack, standIn } from "./bots/stand-ins.ts";
import type { RoomEnvironment } from "./environment.ts";
import type { RequestOf, RoomRequest } from "./messages.ts";
import { isRelaxed, mayGuestsDeal } from "./pace/pace.ts";
import { markRead } from "./pace/recap.ts";
import { noteMove, standInForTurn } from "./pace/relaxed.ts";
import { askAgain, dealIfReady, declineAgain, playMove } from "./play.ts";
import { type Change, type RoomRecord, updatePerson } from "./record.ts";
import { clearSeat, hostsOf, leave, seatBot, sendAway, start } from "./seating/seats.ts";
import { showPlaces, type Viewer } from "./snapshot.ts";

const REACTION_GAP: Millis = 1000;

/** The released protocol's code for a request that this game's policy has no use for. */
const NOT_IN_POLICY = "not-a-party";

type HostRequest = RequestOf<"start" | "seat-bot" | "clear-seat" | "send-away" | "switch">;

export function applyRequest(
  room: RoomRecord,
  request: Exclude<RoomRequest, RequestOf<"look" | "visibility">>,
  asker: Viewer,
  kit: Kit,
  environment: RoomEnvironment,
): Result<Change> {
  const { held } = asker;
  if (held.length === 0 || held.some((seat) => room.places[seat]?.kind !== "person")) {
    return refuse("not-your-seat");
  }
  if (request.type === "move") {
    const seat = request.seat ?? asker.seat;
    if (seat === undefined || !held.includes(seat)) return refuse("not-your-seat");
    const played = playMove(comeBack(room, seat), kit.game, { ...request, seat }, environment);
    return played.ok ? accept(noteMove(room, played.value, "person", kit)) : played;
  }
  if (kit.policy.leaving === "never") return refuse("one-game");
  const changed = applyToRoom(room, request, held, kit, environment.now());
  return changed.ok ? accept(dealIfReady(changed.value, kit.game, environment)) : changed;
}

/** These requests are outside the table's sequence of moves, so none of them makes a move stale. */
function applyToRoom(
  room: RoomRecord,
  request: Exclude<RoomRequest, RequestOf<"look" | "visibility" | "move">>,
  held: readonly Seat[],
  kit: Kit,
  now: Millis,
): Result<RoomRecord> {
  const { game, policy } = kit;
  const own = held[0] as Seat;
  switch (request.type) {
    case "leave":
      return accept(leave(room, held, policy));
    case "again":
      return askAgain(comeBack(room, own), held, request.table, policy);
    case "decline":
      return declineAgain(room, own, request.table);
    case "stand-in":
      if (!(isRelaxed(room) ? policy.relaxed : policy.standIn)) return refuse(NOT_IN_POLICY);
      return (isRelaxed(room) ? standInForTurn : standIn)(room, own, request.seat, game, now);
    case "read-recap":
      return markRead(room, own, request);
    case "back":
      return policy.standIn ? accept(comeBack(room, own)) : refuse(NOT_IN_POLICY);
    case "react":
      return react(room, own, request.code, policy, now);
    default: {
      if (request.type === "start" && mayGuestsDeal(room, policy, now)) return start(room, policy);
      const hosts = policy.start === "by-host" ? hostsOf(showPlaces(room, now)) : [0];
      const isHost = hosts.some((seat) => held.includes(seat));
      return applyForHost(room, request, isHost, kit);
    }
  }
}

function applyForHost(
  room: RoomRecord,
  request: HostRequest,
  isHost: boolean,
  kit: Kit,
): Result<RoomRecord> {
  const { game, policy } = kit;
  if (request.type === "seat-bot" || request.type === "clear-seat") {
    const isAllowed =
      request.type === "seat-bot" ? policy.host?.seatBots : policy.start === "by-host";
    if (!isAllowed) return refuse(NOT_IN_POLICY);
    if (room.table) return refuse("table-started");
  }
  // Whoever dealt for an absent host may no longer be acting for them when the request is resent.
  if (request.type === "start" && policy.start === "by-host" && room.table) {
    return refuse("repeated");
  }
  if (!isHost) return refuse("not-the-host");
  switch (request.type) {
    case "start":
      return start(room, policy);
    case "seat-bot":
      return kit.bot?.(request.bot) ? seatBot(room, request) : refuse("no-such-bot");
    case "clear-seat":
      return clearSeat(room, request);
    case "send-away":
      return sendAway(room, game, policy);
    case "switch":
      return setSwitch(room, request, policy);
  }
}

function setSwitch(
  room: RoomRecord,
  { name, on }: RequestOf<"switch">,
  { host }: Policy,
): Result<RoomRecord> {
  if (!host?.switches?.includes(name)) return refuse("no-such-switch");
  const others = room.switches?.filter((each) => each !== name) ?? [];
  return accept({ ...room, switches: on ? [...others, name] : others });
}

function react(
  room: RoomRecord,
  seat: Seat,
  code: string,
  { reactions }: Policy,
  now: Millis,
): Result<RoomRecord> {
  if (!reactions) return refuse(NOT_IN_POLICY);
  if (!reactions.includes(code)) return refuse("no-such-reaction");
  const place = room.places[seat];
  const last = place?.kind === "person" ? place.reaction : undefined;
  if (last && now - last.at < REACTION_GAP) return refuse("too-soon");
  return accept(updatePerson(room, seat, { reaction: { code, at: now } }));
}
