// The games that a room plays: dealing one, moving in it, and agreeing on the next.

import type { Decision } from "../bot.ts";
import type { Game, Seat } from "../game.ts";
import { type Clocks, timeOfMove } from "../game-time.ts";
import type { Policy } from "../policy.ts";
import { accept, type Result, refuse } from "../result.ts";
import { creditStandIn, openTable, playAtTable, type SubmittedMove, type Table } from "../table.ts";
import type { RoomEnvironment } from "./environment.ts";
import { isRelaxed, seatsAwaited } from "./pace/pace.ts";
import type { Change, Pace, Place, Rematch, RoomRecord } from "./record.ts";
import type { PublicPlace } from "./snapshot.ts";

/** Opens a table once every seat is taken, and the room has been started or a rematch agreed. */
export function dealIfReady(room: RoomRecord, game: Game, environment: RoomEnvironment): Change {
  const isWanted = room.table
    ? room.rematch?.kind === "asked" && yetToAgree(room).length === 0
    : !room.awaitsStart;
  if (!isWanted || !isFull(room)) return { room };

  const { table, line } = openTable(game, {
    id: environment.freshId(),
    seed: game.sharedSeed?.(room.options) ?? environment.freshSeed(),
    options: room.options,
    seats: room.places.length,
  });
  const replays = room.table && (room.replays ?? 0) + 1;
  const dealt = { ...room, table, replays, rematch: undefined, said: undefined, recap: undefined };
  return { room: isRelaxed(room) ? { ...dealt, waitingSince: environment.now() } : dealt, line };
}

/** The seats that have the turn: none before the deal, after the end, or if a player has left. */
export function seatsToMove(room: RoomRecord, game: Game): Seat[] {
  return room.table && isFull(room) ? seatsAwaited(room, room.table, game) : [];
}

export function playMove(
  room: RoomRecord,
  game: Game,
  submitted: SubmittedMove,
  clocks: Clocks,
  { say: remark, standIn }: Omit<Decision<unknown>, "move"> = {},
): Result<Change> {
  if (!room.table) return refuse("not-started");
  if (!isFull(room)) return refuse("player-left");
  const time = timeOfMove(game, room.table, clocks);
  const played = playAtTable(game, room.table, submitted, time.at);
  if (!played.ok) return played;

  const { table, line } = standIn ? creditStandIn(played.value) : played.value;
  const { outcome } = table;
  const stillAsking = !outcome && room.rematch?.kind === "asked";
  return accept({
    line,
    room: {
      ...movePastPrevious(room, [submitted.seat]),
      table: game.timedSince ? { ...table, movedAt: time } : table,
      tally: room.tally.map((wins, seat) => (outcome?.winners.includes(seat) ? wins + 1 : wins)),
      standInWins: countStandInWins(room, table),
      rematch: stillAsking ? room.rematch : undefined,
      said: remark ? { seat: submitted.seat, sequence: table.sequence, remark } : room.said,
    },
  });
}

function countStandInWins(
  { tally, standInWins }: RoomRecord,
  { outcome, standInMoves = [] }: Table,
): RoomRecord["standInWins"] {
  const helped = outcome?.winners.filter((seat) => standInMoves.some((move) => move.seat === seat));
  if (!helped?.length) return standInWins;
  return tally.map((_, seat) => (standInWins?.[seat] ?? 0) + (helped.includes(seat) ? 1 : 0));
}

/**
 * Asks for a new game, or agrees to one. Where the policy lets anyone follow a finished game with
 * the next, the others keep the finished one on show until they also ask, or move in the new one.
 */
export function askAgain(
  room: RoomRecord,
  seats: readonly Seat[],
  table: string,
  policy: Policy,
): Result<RoomRecord> {
  if (policy.rematch === "never") return refuse("one-game");
  const movedOn = movePastPrevious(room, seats);
  if (room.previous?.table.id === table) {
    return movedOn === room ? refuse("repeated") : accept(movedOn);
  }
  if (room.table?.id !== table) return refuse("stale");
  if (!isFull(room)) return refuse("player-left");
  const asked = room.rematch?.kind === "asked" ? room.rematch.by : [];
  if (seats.some((seat) => asked.includes(seat))) return refuse("repeated");

  if (room.table.outcome && policy.rematch === "anyone") {
    const everyone = [...room.places.keys()];
    return accept({ ...keepForOthers(movedOn, seats), rematch: { kind: "asked", by: everyone } });
  }
  return accept({ ...movedOn, rematch: { kind: "asked", by: [...asked, ...seats] } });
}

/** Keeps the finished game for those who did not ask, unless an earlier one is still kept. */
function keepForOthers(room: RoomRecord, askers: readonly Seat[]): RoomRecord {
  const { table, places, previous } = room;
  const keptFor = places.flatMap(({ kind }, seat) =>
    kind === "person" && !askers.includes(seat) ? [seat] : [],
  );
  return table && !previous && keptFor.length > 0
    ? { ...room, previous: { table, keptFor } }
    : room;
}

/** Stops keeping the previous game for these seats. Gives the same record if it was not kept. */
function movePastPrevious(room: RoomRecord, seats: readonly Seat[]): RoomRecord {
  const { previous } = room;
  if (!previous?.keptFor.some((seat) => seats.includes(seat))) return room;
  const keptFor = previous.keptFor.filter((seat) => !seats.includes(seat));
  return { ...room, previous: keptFor.length > 0 ? { ...previous, keptFor } : undefined };
}

/** What a room's record and a snapshot both tell of who is at the table. */
export interface Seating {
  readonly places: readonly (Place | PublicPlace)[];
  readonly pace?: Pace;
  readonly table?: { readonly id: string; readonly outcome?: unknown };
  readonly rematch?: Rematch;
}

/**
 * The people whom a request for a new game is waiting for. A stand-in agrees to anything, except at
 * a Relaxed table, where it has only one turn to play.
 */
export function yetToAgree(room: Seating): Seat[] {
  const { places, rematch } = room;
  if (rematch?.kind !== "asked") return [];
  const hasSay = (place: Place | PublicPlace): boolean =>
    place.kind === "person" && (!place.standIn || isRelaxed(room));
  return places.flatMap((place, seat) =>
    hasSay(place) && !rematch.by.includes(seat) ? [seat] : [],
  );
}

/** A game also ends when someone leaves it and no bot takes over. */
export function hasEnded({ table, places }: Seating): boolean {
  return table?.outcome !== undefined || places.some(({ kind }) => kind === "left");
}

/** Turns down a request for a new game, or takes back one's own. */
export function declineAgain(room: RoomRecord, seat: Seat, table: string): Result<RoomRecord> {
  if (room.table?.id !== table || room.rematch?.kind !== "asked") return refuse("stale");
  const ownRequest = room.rematch.by.includes(seat);
  return accept({ ...room, rematch: ownRequest ? undefined : { kind: "declined", by: seat } });
}

export function isFull(room: RoomRecord): boolean {
  return room.places.every((place) => place.kind === "person" || place.kind === "bot");
}
