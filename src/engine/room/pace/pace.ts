// A Live table is played in one sitting, and a Relaxed one whenever each player has a moment.

import * as z from "zod/mini";
import { DAY } from "../../durations.ts";
import type { Game, Millis, Seat } from "../../game.ts";
import type { Policy } from "../../policy.ts";
import type { Table } from "../../table.ts";
import { PACES, type Pace, type RoomRecord } from "../record.ts";

/** How long a turn must have waited before the others may let a bot play it. */
export const TURN_GRACE: Millis = 3 * DAY;
/** How long the host must have been gone before any guest may deal. */
export const DEAL_GRACE: Millis = 1 * DAY;

/** The `pace` in a request to host a table. Live is the default, and is not stored. */
export const chosenPace = z.pipe(
  z.optional(z.enum(PACES)),
  z.transform((pace) => (pace === "relaxed" ? pace : undefined)),
);

/** Takes a room's record, a snapshot or an invitation's details. */
export function isRelaxed({ pace }: { readonly pace?: Pace }): boolean {
  return pace === "relaxed";
}

/** The seats that a table waits for. A Relaxed one waits for nobody to read a summary. */
export function seatsAwaited(room: RoomRecord, { state }: Table, game: Game): Seat[] {
  const isSummary = isRelaxed(room) && game.acknowledgement?.(state) !== undefined;
  return isSummary ? [] : game.waitingFor(state);
}

/**
 * Whether the guests in a Relaxed lobby may deal. Being gone is normal here, so they wait much
 * longer than at a Live table, and get none of the host's other powers.
 */
export function mayGuestsDeal(room: RoomRecord, policy: Policy, now: Millis): boolean {
  if (!isRelaxed(room) || room.table || policy.start !== "by-host") return false;
  const host = room.places.find((place) => place.kind === "person");
  return now - (host?.awaySince ?? now) >= DEAL_GRACE;
}
