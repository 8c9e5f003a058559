import type { Millis } from "#engine/game.ts";
import type { JournalLine } from "#engine/journal.ts";
import type { Change, RoomStore } from "#engine/room/record.ts";

/** What the server needs of a database. */
export interface Store extends RoomStore {
  /** With `mostCodes`, it is also a conflict if the room's maker already holds that many codes. */
  commit(change: Change, mostCodes?: number): Promise<"saved" | "conflict">;
  journal(table: string): Promise<JournalLine[]>;
  revisions(ids: readonly string[]): Promise<{ id: string; revision: number }[]>;
  roomWithCode(game: string, code: number): Promise<string | undefined>;
  heldCodes(game: string): Promise<number[]>;
  codesHeldBy(maker: string): Promise<number>;
  /**
   * Rooms whose code is past its deadline, or has no deadline because the host was connected when
   * the room was last stored.
   */
  codesToCheck(runningTime: Millis): Promise<string[]>;
}
