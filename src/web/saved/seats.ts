import * as z from "zod/mini";
import type { Seat } from "#engine/game.ts";
import { type Ticket, ticket } from "#engine/room/messages.ts";
import { namesOf, type Snapshot } from "#engine/room/snapshot.ts";
import { defineSettingGroup } from "./setting.ts";

const MOST_SEATS = 50;

const heldSeat = z.extend(ticket, {
  game: z.string(),
  takenAt: z.number(),
  players: z.array(z.string()),
  /** This browser's index in `players`. Empty seats are left out, so it may differ from `seat`. */
  own: z.optional(z.int()),
  /** Whether the match is over or was dismissed, so that it is no longer offered to go back to. */
  finished: z.boolean(),
  /** Set while its last game has ended and the next has not been dealt. */
  betweenGames: z.optional(z.boolean()),
  /** The ID of the player whose list on the server says whether to offer it. */
  player: z.optional(z.string()),
});

export type HeldSeat = z.infer<typeof heldSeat>;
export type SeatAddress = Pick<Ticket, "room" | "seat">;

/** The seats that this browser holds on the server. */
export const heldSeats = defineSettingGroup("seat", heldSeat);

/**
 * The address holds the seat's number but not its token, which stays in storage. So a reload keeps
 * the seat, a second tab can hold another seat, and a shared address lets nobody in.
 */
export function seatPath({ game, room, seat }: Pick<HeldSeat, "game" | "room" | "seat">): string {
  return `/${game}/${room}/${seat}`;
}

export function isSameSeat(one: SeatAddress, other: SeatAddress): boolean {
  return one.room === other.room && one.seat === other.seat;
}

export function newestFirst(seats: readonly HeldSeat[]): HeldSeat[] {
  return seats.toSorted((one, other) => other.takenAt - one.takenAt);
}

export function findSeat(room: string, seat: Seat): HeldSeat | undefined {
  return heldSeats.get().find((held) => isSameSeat(held, { room, seat }));
}

export function keepSeat(game: string, { room, seat, token }: Ticket): HeldSeat {
  for (const old of newestFirst(heldSeats.get()).slice(MOST_SEATS - 1)) forgetSeat(old);
  const held = { game, room, seat, token, takenAt: Date.now(), players: [], finished: false };
  heldSeats.set(nameOf(held), held);
  return held;
}

/** Keeps what the home page says of a seat in step with its room. */
export function updateSeat(
  address: SeatAddress,
  { places, table, seat = address.seat }: Snapshot,
): void {
  const players = namesOf(places);
  const finished = places.some((place) => place.kind === "left");
  const betweenGames = table?.outcome === undefined ? undefined : true;
  const own = places.slice(0, seat).filter((place) => place.kind !== "open").length;
  amendSeat(address, { players, own, finished, betweenGames });
}

export function forgetSeat(address: SeatAddress): void {
  heldSeats.set(nameOf(address), undefined);
}

export function amendSeat({ room, seat }: SeatAddress, changes: Partial<HeldSeat>): void {
  const held = findSeat(room, seat);
  const amended = held && { ...held, ...changes };
  if (amended && JSON.stringify(amended) !== JSON.stringify(held)) {
    heldSeats.set(nameOf(amended), amended);
  }
}

function nameOf({ room, seat }: SeatAddress): string {
  return `${room}:${seat}`;
}
