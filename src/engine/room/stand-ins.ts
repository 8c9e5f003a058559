import type { Game, Millis, Seat } from "../game.ts";
import type { Kit, Party } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import { yetToAgree } from "./play.ts";
import type { Person, RoomRecord } from "./record.ts";
import { vacate } from "./seats.ts";
import { makePublicPerson, type PublicPerson } from "./snapshot.ts";

/** Longer than a reload or a glance at another app. */
const AWAY_GRACE: Millis = 20_000;
/** For someone whose page is open, but who may have left the room that it is in. */
const IDLE_GRACE: Millis = 75_000;
const REACTION_GAP: Millis = 1000;

/** The bot that makes a seat's moves just now, if one does. */
export function botAt(room: RoomRecord, seat: Seat, party?: Party): string | undefined {
  const place = room.places[seat];
  if (place?.kind === "bot") return place.bot;
  return place?.kind === "person" && place.standIn ? party?.standIn : undefined;
}

/**
 * How much longer the others must give someone before a bot may stand in. `waitedFor` is how long
 * they have kept the party waiting, if they are doing so.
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
  return seat === asker || due ? accept(amend(room, seat, { standIn: true })) : refuse("not-away");
}

/**
 * Call before a bot moves. If it is standing in for a person, the table notes the round, so that
 * their device can tell which rounds were not theirs even if it was not connected.
 */
export function noteStandInRound(room: RoomRecord, seat: Seat, { game, party }: Kit): RoomRecord {
  const { table } = room;
  if (!table || room.places[seat]?.kind !== "person") return room;
  const round = party?.roundOf?.(game.view(table.state, seat));
  if (round === undefined) return room;
  return { ...room, table: { ...table, standInRounds: { ...table.standInRounds, [seat]: round } } };
}

/** Takes a seat back from its stand-in, if it has one. */
export function comeBack(room: RoomRecord, seat: Seat): RoomRecord {
  const place = room.places[seat];
  return place?.kind === "person" && place.standIn
    ? amend(room, seat, { standIn: undefined })
    : room;
}

/** Before the deal the seat opens again. Afterwards a bot has it, so that the others can play on. */
export function leaveParty(room: RoomRecord, seat: Seat, party: Party): RoomRecord {
  const place = room.places[seat];
  if (!room.table || place?.kind !== "person") return vacate(room, seat);
  const { name, avatar } = place;
  const bot = { kind: "bot", name, avatar, bot: party.standIn, tookOver: true } as const;
  const { rematch } = room;
  const others = rematch?.kind === "asked" ? rematch.by.filter((by) => by !== seat) : [];
  return {
    ...room,
    places: room.places.with(seat, bot),
    rematch: others.length > 0 ? { kind: "asked", by: others } : undefined,
  };
}

export function react(
  room: RoomRecord,
  seat: Seat,
  code: string,
  party: Party,
  now: Millis,
): Result<RoomRecord> {
  if (!party.reactions.includes(code)) return refuse("no-such-reaction");
  const place = room.places[seat];
  const last = place?.kind === "person" ? place.reaction : undefined;
  if (last && now - last.at < REACTION_GAP) return refuse("too-soon");
  return accept(amend(room, seat, { reaction: { code, at: now } }));
}

/** Restarts a party's wait on every deal, move, request for a new game, and return. */
export function timeTheWait(
  before: RoomRecord,
  after: RoomRecord,
  { party }: Kit,
  now: Millis,
): RoomRecord {
  if (!party || !after.table) return after;
  const returned = after.places.some((place, seat) => {
    const was = before.places[seat];
    if (place.kind !== "person" || was?.kind !== "person") return false;
    const backFromBreak = was.standIn && !place.standIn;
    return backFromBreak || (was.awaySince !== undefined && place.awaySince === undefined);
  });
  const movedOn = after.table !== before.table || after.rematch !== before.rematch || returned;
  return movedOn ? { ...after, waitingSince: now } : after;
}

function amend(room: RoomRecord, seat: Seat, changes: Partial<Person>): RoomRecord {
  const places = room.places.map((place, each) =>
    each === seat && place.kind === "person" ? { ...place, ...changes } : place,
  );
  return { ...room, places };
}
