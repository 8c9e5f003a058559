// Every change to a room takes the same path, one at a time: check it, commit it, and only then
// tell anyone.

import type { Seat } from "../game.ts";
import type { Kit } from "../kit.ts";
import { accept, type Result, refuse } from "../result.ts";
import { restartWait } from "./bots/stand-ins.ts";
import type { RoomEnvironment, RoomQuota } from "./environment.ts";
import { isHandedBack } from "./pace/relaxed.ts";
import { seatsToMove } from "./play.ts";
import { type Change, isLastMove, type RoomRecord } from "./record.ts";
import type { Replica } from "./replica.ts";

const COMMIT_TRIES = 5;

/** Checks a change against a record. It is called again if another writer gets in first. */
export type Propose = (room: RoomRecord) => Result<Change>;

/** Refuses with `conflict` if another room has the new room's ID or its code. */
export async function commitNewRoom(
  change: Change,
  kit: Kit,
  environment: RoomEnvironment,
  quota?: RoomQuota,
): Promise<Result<RoomRecord>> {
  const charged = await quota?.charge(change);
  if (charged?.ok === false) return charged;
  if ((await environment.store.commit(change)) === "conflict") return refuse("conflict");
  announceTurn(undefined, change.room, kit, environment);
  return accept(change.room);
}

export function commitChange(
  replica: Replica,
  propose: Propose,
  kit: Kit,
  environment: RoomEnvironment,
  quota?: RoomQuota,
): Promise<Result<RoomRecord>> {
  return replica.enqueue(async () => {
    for (let tries = 0; tries < COMMIT_TRIES; tries++) {
      const before = replica.record;
      const proposed = propose(before);
      if (!proposed.ok) {
        // A player who has just come from another server may have seen more than this one has.
        if (environment.cluster) await replica.reload();
        if (replica.record === before) return proposed;
        continue;
      }
      if (proposed.value.room === before) return accept(before);

      const timed = restartWait(before, proposed.value.room, kit.policy, environment.now());
      const change = { ...proposed.value, room: { ...timed, revision: before.revision + 1 } };
      const charged = quota && (await quota.charge(change, before));
      if (charged?.ok === false) return charged;
      const checked = isLastMove(change) ? await checkEnding(change, environment) : accept(change);
      if (!checked.ok) return checked;
      if ((await environment.store.commit(checked.value)) === "saved") {
        const { room } = checked.value;
        announceTurn(before, room, kit, environment);
        replica.replace(room);
        return accept(room);
      }
      const reloaded = await replica.reload();
      if (!reloaded.ok) return reloaded;
    }
    return refuse("not-saved");
  });
}

/** What the check finds is stored and shown with the ending, so nobody sees one without the other. */
async function checkEnding(change: Change, environment: RoomEnvironment): Promise<Result<Change>> {
  const found = await environment.checkEnding?.(change);
  if (found?.ok === false) return found;
  const { room } = change;
  if (found?.value.unranked === undefined || !room.table) return accept(change);
  return accept({ ...change, room: { ...room, table: { ...room.table, ...found.value } } });
}

function announceTurn(
  before: RoomRecord | undefined,
  room: RoomRecord,
  { game }: Kit,
  { onTurn, report }: RoomEnvironment,
): void {
  if (!onTurn) return;
  try {
    const earlier = before ? seatsToMove(before, game) : [];
    const seats = seatsToMove(room, game);
    const isSameGame = room.table?.id === before?.table?.id;
    const isNew = (seat: Seat): boolean =>
      !earlier.includes(seat) || (before !== undefined && isHandedBack(before, room, seat));
    const added = isSameGame ? seats.filter(isNew) : seats;
    if (added.length > 0 || seats.length !== earlier.length) onTurn({ room, seats, added });
  } catch (error) {
    // The change is stored, so a listener's fault must not make it look refused.
    report(error);
  }
}
