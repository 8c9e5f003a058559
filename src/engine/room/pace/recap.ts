// What a Relaxed table remembers of its game, to tell each player what happened since their last
// turn. It is made from the public view alone, so it cannot hold a secret.

import type { Seat } from "../../game.ts";
import { accept, type Result, refuse } from "../../result.ts";
import type { RecapEntry, RecapLog, RoomRecord } from "../record.ts";

/** Four circuits of the largest table. */
export const MOST_TURNS = 24;
/** More rounds than a long game has, so that only an endless one loses any. */
export const MOST_SUMMARIES = 40;

/** What has happened since one seat's last turn. */
export interface Recap<Turn = unknown, Summary = unknown> {
  /** Oldest first, and never empty. */
  readonly entries: readonly RecapEntry<Turn, Summary>[];
  /** The player has dismissed the entries up to this sequence, on one device or another. */
  readonly read: number;
  /** The earliest turns are left out. */
  readonly isPartial?: true;
  /** The player has had no turn yet. */
  readonly isFromDeal?: true;
}

const EMPTY: RecapLog = { entries: [], moved: {}, read: {} };

/** Notes a move that has just been played. `isOwn` if the seat's person made it themselves. */
export function addToRecap(room: RoomRecord, entry: RecapEntry, isOwn: boolean): RecapLog {
  const log = room.recap ?? EMPTY;
  const moved = isOwn ? { ...log.moved, [entry.seat]: entry.sequence } : log.moved;
  const neededFrom = Math.min(
    ...room.places.flatMap(({ kind }, seat) => (kind === "person" ? (moved[seat] ?? 0) : [])),
  );
  const needed = [...log.entries, entry].filter(({ sequence }) => sequence >= neededFrom);
  const dropped = needed.filter(({ turn }) => turn !== undefined).at(-MOST_TURNS - 1);
  const droppedUpTo = dropped?.sequence ?? log.droppedUpTo;
  const entries = withoutTurns(needed, droppedUpTo ?? 0).slice(-MOST_TURNS - MOST_SUMMARIES);
  return { ...log, entries, moved, droppedUpTo };
}

export function recapFor({ recap }: RoomRecord, seat: Seat): Recap | undefined {
  if (!recap) return undefined;
  const moved = recap.moved[seat] ?? 0;
  // The player's own move is no news to them, but the summary of a round that it ended is.
  const since = recap.entries.filter(({ sequence }) => sequence >= moved);
  const entries = withoutTurns(since, moved);
  if (entries.length === 0) return undefined;
  const isPartial = (recap.droppedUpTo ?? 0) > moved || undefined;
  return { entries, read: recap.read[seat] ?? 0, isPartial, isFromDeal: moved === 0 || undefined };
}

export function markRead(
  room: RoomRecord,
  seat: Seat,
  { table, sequence }: { readonly table: string; readonly sequence: number },
): Result<RoomRecord> {
  const { recap } = room;
  if (!recap || room.table?.id !== table || sequence > room.table.sequence) return refuse("stale");
  if (sequence <= (recap.read[seat] ?? 0)) return refuse("repeated");
  return accept({ ...room, recap: { ...recap, read: { ...recap.read, [seat]: sequence } } });
}

/** How many moves have been played since any person last moved or read their recap. */
export function movesUnattended({ table, recap = EMPTY }: RoomRecord): number {
  const attended = Math.max(0, ...Object.values(recap.moved), ...Object.values(recap.read));
  return (table?.sequence ?? 0) - attended;
}

/** Leaves out the turns up to that sequence, and any entry that then has nothing to tell. */
function withoutTurns(entries: readonly RecapEntry[], upTo: number): RecapEntry[] {
  return entries
    .map((entry) => (entry.sequence > upTo ? entry : { ...entry, turn: undefined }))
    .filter(({ turn, summary }) => turn !== undefined || summary !== undefined);
}
