import type { Millis, Seat } from "../game.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { Fleet } from "./environment.ts";
import { seatNewcomer } from "./namesakes.ts";
import type { Person, RoomRecord } from "./record.ts";

/** How long a room keeps its code while its host is away. */
export const CODE_GRACE: Millis = 30 * 60_000;

/** Seats a guest who knows the room's code or its invite. Taking the last seat ends both. */
export function join(room: RoomRecord, pass: number | string, guest: Person): Result<RoomRecord> {
  const seat = room.places.findIndex((place) => place.kind === "open");
  if (seat === -1 || (pass !== room.code && pass !== room.invite)) return refuse("no-open-seat");
  const places = seatNewcomer(room.places, seat, guest);
  const stillOpen = places.some((place) => place.kind === "open");
  return accept({ ...room, places, ...(!stillOpen && { code: undefined, invite: undefined }) });
}

/** Gives up seats for good: their tokens open nothing afterwards. */
export function leave(room: RoomRecord, seats: readonly Seat[]): RoomRecord {
  const places = room.places.map((place, seat) =>
    place.kind === "person" && seats.includes(seat)
      ? { kind: "left" as const, name: place.name }
      : place,
  );
  return { ...room, places, code: undefined, invite: undefined, rematch: undefined };
}

export function seatWithKey(room: RoomRecord, key: string): Seat | undefined {
  const seat = room.places.findIndex((place) => place.kind === "person" && place.key === key);
  return seat === -1 ? undefined : seat;
}

/**
 * Notes who has just gone or come back. Whoever comes back takes over from their stand-in.
 * Gives the same record if nothing is new.
 */
export function takeAttendance(
  room: RoomRecord,
  here: readonly Seat[],
  now: Millis,
  fleet?: Fleet,
): RoomRecord {
  const places = room.places.map((place, seat) => {
    if (place.kind !== "person" || place.key === undefined) return place;
    const via = fleet && serversOf(place, here.includes(seat), fleet);
    const awaySince = here.includes(seat) || via ? undefined : (place.awaySince ?? now);
    if (awaySince === place.awaySince && via === place.via) return place;
    const isBack = awaySince === undefined && place.awaySince !== undefined;
    return { ...place, via, awaySince, standIn: isBack ? undefined : place.standIn };
  });
  return places.every((place, i) => place === room.places[i]) ? room : { ...room, places };
}

/** A server speaks for itself and for the dead. Gives the same list if nothing is new. */
function serversOf({ via }: Person, isHere: boolean, fleet: Fleet): Person["via"] {
  const { self } = fleet;
  const kept = via?.filter((server) => (server === self ? isHere : fleet.isUp(server))) ?? [];
  if (isHere && !kept.includes(self)) return [...kept, self];
  if (kept.length === 0) return undefined;
  return kept.length === via?.length ? via : kept;
}

/**
 * Frees the code of a host who has been away too long. That is measured in running time, so a
 * wrong date or a stopped server frees none. Gives the same record if nothing is new.
 */
export function expireCode(room: RoomRecord, runningTime: Millis): RoomRecord {
  if (room.code === undefined) return room;
  if (room.codeDeadline !== undefined && runningTime >= room.codeDeadline) {
    return { ...room, code: undefined, codeDeadline: undefined };
  }
  const [host] = room.places;
  const isAway = host?.kind === "person" && host.awaySince !== undefined;
  const codeDeadline = isAway ? (room.codeDeadline ?? runningTime + CODE_GRACE) : undefined;
  return codeDeadline === room.codeDeadline ? room : { ...room, codeDeadline };
}
