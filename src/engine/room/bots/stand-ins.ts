// A bot can play for a person who is away, or who keeps the others waiting, until they come back.

import type { Game, Millis, Seat } from "../../game.ts";
import type { Kit } from "../../kit.ts";
import type { Policy } from "../../policy.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { isRelaxed } from "../pace/pace.ts";
import { yetToAgree } from "../play.ts";
import { type RoomRecord, updatePerson } from "../record.ts";
import { makePublicPerson, type PublicPerson } from "../snapshot.ts";

/** How long someone must be away before a bot may stand in: longer than a reload takes. */
const AWAY_GRACE: Millis = 20_000;
/** The same for someone who is connected but does not move, and may have left the device. */
const IDLE_GRACE: Millis = 75_000;

/** The bot that makes a seat's moves just now, if one does. */
export function botAt(room: RoomRecord, seat: Seat, policy: Policy): string | undefined {
  const place = room.places[seat];
  if (place?.kind === "bot") return place.bot;
  if (place?.kind !== "person" || !place.standIn) return undefined;
  return (isRelaxed(room) ? policy.relaxed : policy.standIn)?.bot;
}

/**
 * How much longer the others must give someone before a bot may stand in. `waitedFor` is how long
 * they have kept the others waiting, if they are doing so.
 */
export function graceLeft({ awayFor }: PublicPerson, waitedFor: Millis | undefined): Millis {
  const never = Number.POSITIVE_INFINITY;
  return Math.min(
    awayFor === undefined ? never : AWAY_GRACE - awayFor,
    waitedFor === undefined ? never : IDLE_GRACE - waitedFor,
  );
}

export function standIn(
  room: RoomRecord,
  asker: Seat,
  seat: Seat,
  game: Game,
  now: Millis,
): Result<RoomRecord> {
  const place = room.places[seat];
  if (!room.table) return refuse("not-started");
  if (place?.kind !== "person") return refuse("stale");
  if (place.standIn) return refuse("repeated");
  const awaited = [...game.waitingFor(room.table.state), ...yetToAgree(room)].includes(seat);
  const waitedFor = awaited ? now - (room.waitingSince ?? now) : undefined;
  const due = graceLeft(makePublicPerson(place, now), waitedFor) <= 0;
  return seat === asker || due
    ? accept(updatePerson(room, seat, { standIn: true }))
    : refuse("not-away");
}

/**
 * Call before a bot moves. If it is standing in for a person, the table notes the round, so that
 * their device can tell which rounds were not theirs even if it was not connected.
 */
export function noteStandInRound(room: RoomRecord, seat: Seat, { game, policy }: Kit): RoomRecord {
  const { table } = room;
  if (!table || room.places[seat]?.kind !== "person") return room;
  const round = policy.standIn?.roundOf?.(game.view(table.state, seat));
  if (round === undefined) return room;
  return { ...room, table: { ...table, standInRounds: { ...table.standInRounds, [seat]: round } } };
}

/** Takes a seat back from its stand-in, if it has one. */
export function comeBack(room: RoomRecord, seat: Seat): RoomRecord {
  const place = room.places[seat];
  return place?.kind === "person" && place.standIn
    ? updatePerson(room, seat, { standIn: undefined })
    : room;
}

/**
 * Restarts the wait after which a bot may stand in: on every deal, move, request for a new game,
 * and return of a player. At a Relaxed table only a deal or a move does, and restarts it itself.
 */
export function restartWait(
  before: RoomRecord,
  after: RoomRecord,
  policy: Policy,
  now: Millis,
): RoomRecord {
  if (!policy.standIn || !after.table || isRelaxed(after)) return after;
  const returned = after.places.some((place, seat) => {
    const was = before.places[seat];
    if (place.kind !== "person" || was?.kind !== "person") return false;
    const backFromBreak = was.standIn && !place.standIn;
    return backFromBreak || (was.awaySince !== undefined && place.awaySince === undefined);
  });
  const movedOn = after.table !== before.table || after.rematch !== before.rematch || returned;
  return movedOn ? { ...after, waitingSince: now } : after;
}
