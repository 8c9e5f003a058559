// Who sits where: joining, arranging the seats, starting and leaving.

import type { Game, Millis, Seat } from "../../game.ts";
import type { Policy } from "../../policy.ts";
import { accept, type Result, refuse } from "../../result.ts";
import type { RequestOf } from "../messages.ts";
import { isRelaxed } from "../pace/pace.ts";
import { isDeserted, type Person, type Place, type RoomPlan, type RoomRecord } from "../record.ts";
import type { PublicPlace } from "../snapshot.ts";
import { withoutWatchLink } from "../watching.ts";
import { isNameTaken, seatNewcomer, withDistinctNames } from "./namesakes.ts";

/** A host is often away for a while, to send the link. After this long the next person may deal. */
export const HOST_GRACE: Millis = 120_000;

const OPEN: Place = { kind: "open" };

/** The guest's seat, in a room for two. */
const GUEST = 1;

/** What gets a guest a seat: a room's short code, or its invite. */
export type Pass = number | string;

/** The seats of a new room: those in its plan, then as many open ones as the policy needs. */
export function planSeats(plan: RoomPlan, { seats, start }: Policy): Place[] {
  const length = Math.max(plan.places.length, start === "by-host" ? seats.most : seats.fewest);
  if (length < seats.fewest || length > seats.most) {
    throw new RangeError(`This game has ${seats.fewest} to ${seats.most} seats, not ${length}`);
  }
  return withDistinctNames(Array.from({ length }, (_, seat) => plan.places[seat] ?? OPEN));
}

/** The seat that a guest with this pass would get now, or why they would get none. */
export function seatFor(room: RoomRecord, pass: Pass): Result<Seat> {
  if (pass !== room.code && pass !== room.invite) return refuse(wrongPass(pass));
  return openSeat(room);
}

/** The seat that the next guest would get, or why there is none. */
export function openSeat(room: RoomRecord): Result<Seat> {
  if (isDeserted(room) || room.table?.outcome) return refuse("table-finished");
  if (room.table) return refuse("table-started");
  const seat = room.places.findIndex((place) => place.kind === "open");
  return seat === -1 ? refuse("table-full") : accept(seat);
}

/** The refusal for a pass that opens no room. */
export function wrongPass(pass: Pass): string {
  return typeof pass === "number" ? "no-open-seat" : "no-such-table";
}

export function join(
  room: RoomRecord,
  pass: Pass,
  guest: Person,
  policy: Policy,
): Result<RoomRecord> {
  const seat = seatFor(room, pass);
  if (!seat.ok) return seat;
  const joined = { ...room, places: seatNewcomer(room.places, seat.value, guest) };
  // Where the host deals, a seat can open again, so the passes are still of use in a full room.
  const maySeatMore =
    policy.start === "by-host" || joined.places.some(({ kind }) => kind === "open");
  if (maySeatMore) return accept(joined);
  // The host of a Relaxed table may have sent the link and gone, so nobody waits for their "start".
  return accept(withoutPasses(isRelaxed(room) ? { ...joined, awaitsStart: false } : joined));
}

/**
 * Who acts as host in a room that the host deals: the first person, and the next one too for as
 * long as each has been away for `HOST_GRACE`, so that an absent host cannot hold the others up.
 */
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
  if (isNameTaken(name, room.places.with(seat, OPEN))) return refuse("name-taken", { name });
  return accept({ ...room, places: room.places.with(seat, { kind: "bot", name, bot, avatar }) });
}

export function clearSeat(
  room: RoomRecord,
  { seat, name }: RequestOf<"clear-seat">,
): Result<RoomRecord> {
  const place = room.places[seat];
  if (place?.kind === "open") return refuse("repeated");
  if (place?.name !== name) return refuse("stale");
  return accept({ ...room, places: room.places.with(seat, OPEN) });
}

/** Allows the first deal: at once if the policy is `by-host`, otherwise when the room is full. */
export function start(room: RoomRecord, policy: Policy): Result<RoomRecord> {
  if (!room.awaitsStart) return refuse("repeated");
  const { fewest } = policy.seats;
  const places = room.places.filter(({ kind }) => kind !== "open" || policy.start === "when-full");
  if (places.length < fewest) return refuse("too-few", { fewest });
  return accept({ ...room, places, tally: places.map(() => 0), awaitsStart: false });
}

/** Gives up seats for good: their tokens open nothing afterwards. */
export function leave(before: RoomRecord, seats: readonly Seat[], policy: Policy): RoomRecord {
  const places = before.places.map((place, seat) =>
    place.kind === "person" && seats.includes(seat) ? placeLeftBy(place, before, policy) : place,
  );
  // Only someone who is seated can end a watch link, so it ends with the last of them.
  const room = isDeserted({ places }) ? withoutWatchLink(before) : before;
  const isOver = places.some((place) => place.kind === "left");
  if (isOver) return withoutPasses({ ...room, places, rematch: undefined });

  const asking = room.rematch?.kind === "asked" ? room.rematch.by : [];
  const by = asking.filter((seat) => !seats.includes(seat));
  return { ...room, places, rematch: by.length > 0 ? { kind: "asked", by } : undefined };
}

function placeLeftBy({ name, avatar }: Person, room: RoomRecord, policy: Policy): Place {
  if (!room.table && policy.start === "by-host") return OPEN;
  if (room.table && policy.leaving === "bot-takes-over") {
    return { kind: "bot", name, avatar, bot: policy.standIn.bot, tookOver: true };
  }
  return { kind: "left", name };
}

/** A short code is easy to guess, so the host can remove a stranger before playing them. */
export function sendAway(room: RoomRecord, game: Game, { host }: Policy): Result<RoomRecord> {
  const guest = room.places[GUEST];
  if (guest?.kind === "left") return refuse("repeated");
  // At a group's table everyone was chosen, and nobody is a guest.
  if (guest?.kind !== "person" || !host?.sendAway || room.group) return refuse("no-guest");
  if (room.replays || (room.table && !host.sendAway(game.view(room.table.state)))) {
    return refuse("too-late");
  }
  const places = room.places.with(GUEST, { kind: "left", name: guest.name, sentAway: true });
  return accept({ ...room, places, rematch: undefined });
}

function withoutPasses(room: RoomRecord): RoomRecord {
  return { ...room, code: undefined, invite: undefined };
}
