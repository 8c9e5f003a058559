// Who is away, who has the table on screen, and how long a room keeps its code for an absent host.

import type { Millis, Seat } from "../../game.ts";
import { isSameJson } from "../../json.ts";
import type { Cluster, RoomEnvironment } from "../environment.ts";
import type { Person, Place, RoomRecord } from "../record.ts";

/** How long a room keeps its code while its host is away. */
export const CODE_GRACE: Millis = 30 * 60_000;

/** A server that shares its store with no other. */
export const ONLY_SERVER: Cluster = { self: 0, isUp: () => false };

/** The seats that have a connection to this process. */
export interface SeatsHere {
  readonly connected: readonly Seat[];
  /** Those with a connection that is not in the background. */
  readonly onScreen: readonly Seat[];
}

/** Gives the same record if nothing is new. */
export function withPresence(
  room: RoomRecord,
  here: SeatsHere,
  environment: RoomEnvironment,
): RoomRecord {
  return expireCode(markPeople(room, here, environment), environment.runningTime());
}

/** The connections that each list of places was last brought up to date with. */
const markedFor = new WeakMap<readonly Place[], SeatsHere>();

/** A move seldom changes the places or the connections. In a cluster, a server may also go down. */
function markPeople(room: RoomRecord, here: SeatsHere, environment: RoomEnvironment): RoomRecord {
  const { cluster } = environment;
  if (!cluster && markedFor.get(room.places) === here) return room;
  const present = markAbsences(room, here.connected, environment.now(), cluster);
  const marked = markScreens(present, here.onScreen, cluster);
  markedFor.set(marked.places, here);
  return marked;
}

/** Forgets which servers everyone is connected to, for a record that goes to another database. */
export function withoutServers(room: RoomRecord): RoomRecord {
  const places = room.places.map((place) => ({ ...place, via: undefined, onScreenVia: undefined }));
  const { watch } = room;
  if (!watch) return { ...room, places };
  const watchers = watch.watchers.map((watcher) => ({ ...watcher, via: undefined }));
  return { ...room, places, watch: { ...watch, watchers } };
}

/** Whether the table is on the screen of any of this person's devices. */
export function isOnScreen(place: Place | undefined): boolean {
  return onScreenVia(place) !== undefined;
}

/** Whether someone has only turned to or from the table, which no player is told. */
export function isOnlyScreenChange(room: RoomRecord, before: RoomRecord): boolean {
  if (room.places === before.places) return false;
  const hasTurned = (place: Place, seat: Seat): boolean =>
    onScreenVia(place)?.length !== onScreenVia(before.places[seat])?.length;
  const rest = (record: RoomRecord): object => ({
    ...record,
    revision: undefined,
    places: record.places.map((place) => ({ ...place, onScreenVia: undefined })),
  });
  return room.places.some(hasTurned) && isSameJson(rest(room), rest(before));
}

function onScreenVia(place: Place | undefined): Person["onScreenVia"] {
  return place?.kind === "person" ? place.onScreenVia : undefined;
}

/** Notes who has just gone or come back. Whoever comes back takes over from their stand-in. */
function markAbsences(
  room: RoomRecord,
  here: readonly Seat[],
  now: Millis,
  cluster?: Cluster,
): RoomRecord {
  const places = room.places.map((place, seat) => {
    if (place.kind !== "person" || place.key === undefined) return place;
    const via = cluster && serversOf(place, here.includes(seat), cluster);
    const awaySince = here.includes(seat) || via ? undefined : (place.awaySince ?? now);
    if (awaySince === place.awaySince && via === place.via) return place;
    const isBack = awaySince === undefined && place.awaySince !== undefined;
    return { ...place, via, awaySince, standIn: isBack ? undefined : place.standIn };
  });
  return places.every((place, i) => place === room.places[i]) ? room : { ...room, places };
}

function markScreens(room: RoomRecord, here: readonly Seat[], cluster = ONLY_SERVER): RoomRecord {
  // It only decides who is sent a push, and a table for one sends none.
  if (room.places.length === 1) return room;
  const places = room.places.map((place, seat) => {
    if (place.kind !== "person" || place.key === undefined) return place;
    const servers = serversOf({ via: place.onScreenVia }, here.includes(seat), cluster);
    return servers === place.onScreenVia ? place : { ...place, onScreenVia: servers };
  });
  return places.every((place, i) => place === room.places[i]) ? room : { ...room, places };
}

/**
 * The servers that someone is connected to. Each server updates its own entry, and drops those of
 * servers that are down. Gives the same list if nothing is new.
 */
export function serversOf(
  { via }: Pick<Person, "via">,
  isHere: boolean,
  cluster: Cluster,
): Person["via"] {
  const { self } = cluster;
  const kept = via?.filter((server) => (server === self ? isHere : cluster.isUp(server))) ?? [];
  if (isHere && !kept.includes(self)) return [...kept, self];
  if (kept.length === 0) return undefined;
  return kept.length === via?.length ? via : kept;
}

/**
 * Frees the code of a host who has been away too long. That is measured in running time, so a
 * wrong date or a stopped server frees none.
 */
function expireCode(room: RoomRecord, runningTime: Millis): RoomRecord {
  if (room.code === undefined) return room;
  if (room.codeDeadline !== undefined && runningTime >= room.codeDeadline) {
    return { ...room, code: undefined, codeDeadline: undefined };
  }
  const [host] = room.places;
  const isAway = host?.kind === "person" && host.awaySince !== undefined;
  const codeDeadline = isAway ? (room.codeDeadline ?? runningTime + CODE_GRACE) : undefined;
  return codeDeadline === room.codeDeadline ? room : { ...room, codeDeadline };
}
