import * as z from "zod/mini";
import { type RecordedMove, upgradeJournal } from "#engine/journal.ts";
import { parseJson } from "#engine/json.ts";
import type { Change } from "#engine/room/record.ts";
import type { GameFormat } from "#engine/upgrade.ts";
import { makeSave, parseSavedGame } from "./save.ts";

// What one tab must remember across a reload, in sessionStorage. None of it belongs in a backup.

const pendingMove = z.object({
  format: z.literal(1),
  save: z.unknown(),
  line: z.custom<RecordedMove>(),
});

const pendingMoveKey = (game: GameFormat): string => `rumpus:move:${game.id}`;

/**
 * Keeps a move that is shown but not yet in IndexedDB. sessionStorage is written synchronously, so
 * the move survives a reload. Returns false if storage fails.
 */
export function savePendingMove(game: GameFormat, { room, line }: Change): boolean {
  try {
    sessionStorage.setItem(
      pendingMoveKey(game),
      JSON.stringify({ format: 1, save: makeSave(room), line }),
    );
    return true;
  } catch {
    return false;
  }
}

/** Removes the game's pending move, and returns it if it can be read. */
export function takePendingMove(game: GameFormat): Change | undefined {
  try {
    const { data } = pendingMove.safeParse(
      parseJson(sessionStorage.getItem(pendingMoveKey(game)) ?? ""),
    );
    sessionStorage.removeItem(pendingMoveKey(game));
    if (!data) return undefined;
    // The reload may have brought a new release.
    const room = parseSavedGame(data.save, game);
    const lines = upgradeJournal([data.line], game);
    return room.ok && lines.ok ? { room: room.value, line: lines.value[0] } : undefined;
  } catch {
    return undefined;
  }
}

/** True only the first time that this tab asks to reload from the release with this script. */
export function claimReload(script: string): boolean {
  const mark = `rumpus-left:${script}`;
  if (sessionStorage.getItem(mark)) return false;
  sessionStorage.setItem(mark, "1");
  return true;
}
