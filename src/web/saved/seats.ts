import * as z from "zod/mini";
import type { Seat } from "#engine/game.ts";
import { type Ticket, ticket } from "#engine/messages.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { defineSetting } from "./setting.ts";

const MOST_SEATS = 50;

const heldSeat = z.extend(ticket, {
  game: z.string(),
  players: z.array(z.string()),
  finished: z.boolean(),
});

export type HeldSeat = z.infer<typeof heldSeat>;

/** The seats that this browser holds on the server, newest first. */
export const heldSeats = defineSetting("seats", z.array(heldSeat), []);

/**
 * A page's address names its seat, and the token stays here. So a reload keeps the seat, a second
 * tab can hold another, and a shared address gives nothing away.
 */
export function seatPath({ game, room, seat }: Pick<HeldSeat, "game" | "room" | "seat">): string {
  return `/${game}/${room}/${seat}`;
}

export function findSeat(room: string, seat: Seat): HeldSeat | undefined {
  return heldSeats.get().find((held) => held.room === room && held.seat === seat);
}

export function keepSeat(game: string, { room, seat, token }: Ticket): HeldSeat {
  const held = { game, room, seat, token, players: [], finished: false };
  heldSeats.set([held, ...heldSeats.get()].slice(0, MOST_SEATS));
  return held;
}

/** Keeps what the home page says of a seat in step with its room. */
export function noteSeat(token: string, { places, table }: Snapshot): void {
  const players = places.flatMap((place) => (place.kind === "open" ? [] : [place.name]));
  const finished = table?.outcome !== undefined || places.some((place) => place.kind === "left");
  const seats = heldSeats.get();
  const noted = seats.map((held) => (held.token === token ? { ...held, players, finished } : held));
  if (JSON.stringify(noted) !== JSON.stringify(seats)) heldSeats.set(noted);
}

export function forgetSeat(token: string): void {
  heldSeats.set(heldSeats.get().filter((held) => held.token !== token));
}
