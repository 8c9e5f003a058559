import type { Kit } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import type { RequestOf } from "./messages.ts";
import type { Change, RoomRecord } from "./record.ts";

const GUEST = 1;

/** A short code is easy to guess, so a stranger can be turned out until the host has played them. */
export function sendAway(room: RoomRecord, kit: Kit): Result<Change> {
  const guest = room.places[GUEST];
  if (guest?.kind === "left") return refuse("repeated");
  if (guest?.kind !== "person" || !kit.maySendAway) return refuse("no-guest");
  if (room.replays || (room.table && !kit.maySendAway(kit.game.view(room.table.state)))) {
    return refuse("too-late");
  }
  const places = room.places.with(GUEST, { kind: "left", name: guest.name, sentAway: true });
  return accept({ room: { ...room, places, rematch: undefined } });
}

export function turnSwitch(
  room: RoomRecord,
  kit: Kit,
  { name, on }: RequestOf<"switch">,
): Result<Change> {
  if (!kit.switches?.includes(name)) return refuse("no-such-switch");
  const others = room.switches?.filter((each) => each !== name) ?? [];
  return accept({ room: { ...room, switches: on ? [...others, name] : others } });
}
