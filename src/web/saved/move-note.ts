import * as z from "zod/mini";
import type { RecordedMove } from "#engine/journal.ts";
import { upgradeJournal } from "#engine/journal.ts";
import { parseJson } from "#engine/json.ts";
import type { Change } from "#engine/room/record.ts";
import type { GameFormat } from "#engine/upgrade.ts";
import { makeSave, parseSavedGame } from "./save.ts";

// A move on its way to IndexedDB. sessionStorage is written at once, and outlasts a reload.

const note = z.object({ format: z.literal(1), save: z.unknown(), line: z.custom<RecordedMove>() });

const keyOf = (slot: string): string => `rumpus:move:${slot}`;

/** Says whether it could be noted. */
export function noteMove(slot: string, { room, line }: Change): boolean {
  try {
    sessionStorage.setItem(keyOf(slot), JSON.stringify({ format: 1, save: makeSave(room), line }));
    return true;
  } catch {
    return false;
  }
}

/** Removes the slot's note, and gives its move if it can be read. */
export function takeNotedMove(slot: string, game: GameFormat): Change | undefined {
  try {
    const { data } = note.safeParse(parseJson(sessionStorage.getItem(keyOf(slot)) ?? ""));
    sessionStorage.removeItem(keyOf(slot));
    if (!data) return undefined;
    // The reload may have brought a new release.
    const room = parseSavedGame(data.save, game);
    const lines = upgradeJournal([data.line], game);
    return room.ok && lines.ok ? { room: room.value, line: lines.value[0] } : undefined;
  } catch {
    return undefined;
  }
}
