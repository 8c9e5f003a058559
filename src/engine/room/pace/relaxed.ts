// Turns at a Relaxed table: what follows each move, and the one turn that a bot may play for a person.

import type { Game, Millis, Seat } from "../../game.ts";
import type { Kit } from "../../kit.ts";
import { accept, type Result, refuse } from "../../result.ts";
import { seatsToMove } from "../play.ts";
import { type Change, type RoomRecord, updatePerson } from "../record.ts";
import { hasStandIn } from "../snapshot.ts";
import { isRelaxed, TURN_GRACE } from "./pace.ts";
import { addToRecap } from "./recap.ts";

/** Who chose a move. An acknowledgement that the room makes counts as a bot's. */
type Mover = "person" | "bot" | "stand-in";

/**
 * Completes a move at a Relaxed table: adds it to the recap, restarts the wait, and gives the seat
 * back to its person if a stand-in has finished their turn.
 */
export function noteMove(before: RoomRecord, change: Change, mover: Mover, kit: Kit): Change {
  const { room, line } = change;
  if (!isRelaxed(room) || line?.kind !== "move" || !before.table || !room.table) return change;
  const { game, policy } = kit;
  const { seat, sequence, at } = line;
  const told = policy.relaxed?.recap(game.view(before.table.state), game.view(room.table.state));
  const entry = { ...told, sequence, seat, standIn: mover === "stand-in" || undefined };
  const noted = {
    ...room,
    recap: addToRecap(room, entry, mover === "person"),
    waitingSince: at,
    // Someone who has yet to see how the last game ended is still shown it.
    previous: mover === "person" ? room.previous : before.previous,
  };
  const isTurnOver = entry.standIn && entry.turn !== undefined;
  return { line, room: isTurnOver ? updatePerson(noted, seat, { standIn: undefined }) : noted };
}

/** Whether a stand-in has just ended its turn for a seat. After a skip, the next is that seat's too. */
export function isHandedBack(before: RoomRecord, after: RoomRecord, seat: Seat): boolean {
  if (!isRelaxed(after) || before.table?.sequence === after.table?.sequence) return false;
  return hasStandIn(before.places[seat]) && !hasStandIn(after.places[seat]);
}

/** Lets a bot play the turn of someone who has been awaited for `TURN_GRACE`, and no more. */
export function standInForTurn(
  room: RoomRecord,
  asker: Seat,
  seat: Seat,
  game: Game,
  now: Millis,
): Result<RoomRecord> {
  const place = room.places[seat];
  if (!room.table) return refuse("not-started");
  if (place?.kind !== "person" || !seatsToMove(room, game).includes(seat)) return refuse("stale");
  if (place.standIn) return refuse("repeated");
  if (seat === asker || now - (room.waitingSince ?? now) < TURN_GRACE) return refuse("not-away");
  return accept(updatePerson(room, seat, { standIn: true }));
}
