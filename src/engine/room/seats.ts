import type { Millis, Seat } from "../game.ts";
import type { Party } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { RequestOf } from "./messages.ts";
import { isNameTaken, seatNewcomer } from "./namesakes.ts";
import type { Person, RoomRecord } from "./record.ts";
import type { PublicPlace } from "./snapshot.ts";

/** A host is often away for a while, to send the link. After this long the next person may deal. */
export const HOST_GRACE: Millis = 120_000;

/** The seat that an invite would get now, or why it gets none. */
export function seatForInvite(room: RoomRecord, invite: string): Result<Seat> {
  if (room.invite !== invite) return refuse("no-such-table");
  const deserted = room.places.every((place) => place.kind !== "person");
  if (deserted || room.table?.outcome) return refuse("table-finished");
  if (room.table) return refuse("table-started");
  const seat = room.places.findIndex((place) => place.kind === "open");
  return seat === -1 ? refuse("table-full") : accept(seat);
}

export function joinParty(room: RoomRecord, invite: string, guest: Person): Result<RoomRecord> {
  const seat = seatForInvite(room, invite);
  return seat.ok ? accept({ ...room, places: seatNewcomer(room.places, seat.value, guest) }) : seat;
}

/** Who may arrange the seats and deal: the first person, and each one after the long absent. */
export function hostsOf(places: readonly PublicPlace[]): Seat[] {
  const hosts = [];
  for (const [seat, place] of places.entries()) {
    if (place.kind !== "person") continue;
    hosts.push(seat);
    if ((place.awayFor ?? 0) < HOST_GRACE) break;
  }
  return hosts;
}

/** Puts a bot in an open seat, or in place of another bot. */
export function seatBot(
  room: RoomRecord,
  { seat, name, bot, avatar }: RequestOf<"seat-bot">,
): Result<RoomRecord> {
  const kind = room.places[seat]?.kind;
  if (kind !== "open" && kind !== "bot") return refuse("seat-taken");
  if (isNameTaken(name, vacate(room, seat).places)) return refuse("name-taken", { name });
  return accept({ ...room, places: room.places.with(seat, { kind: "bot", name, bot, avatar }) });
}

export function clearSeat(
  room: RoomRecord,
  { seat, name }: RequestOf<"clear-seat">,
): Result<RoomRecord> {
  const place = room.places[seat];
  if (place?.kind === "open") return refuse("repeated");
  return place?.name === name ? accept(vacate(room, seat)) : refuse("stale");
}

export function vacate(room: RoomRecord, seat: Seat): RoomRecord {
  return { ...room, places: room.places.with(seat, { kind: "open" }) };
}

/** Takes away the seats that nobody came for, so that the first game can be dealt. */
export function closeRanks(room: RoomRecord, { fewest }: Party): Result<RoomRecord> {
  const places = room.places.filter((place) => place.kind !== "open");
  if (places.length < fewest) return refuse("too-few", { fewest });
  return accept({ ...room, places, tally: places.map(() => 0), awaitsStart: false });
}
