import * as z from "zod/mini";
import type { JournalLine } from "#engine/journal.ts";
import { upgradeJournal } from "#engine/journal.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { upgradeGame } from "#engine/room/record.ts";
import type { Format, Read } from "#engine/upgrade.ts";
import { parseSave } from "../saved/save.ts";
import { findFormat, makeSetting, parseSetting } from "../saved/setting.ts";
import type { Inventory } from "./inventory.ts";

/** Why one thing cannot be used here. Its data names it. */
export type Flaw = Refusal<"damaged" | "not-known">;

export interface SavedGame {
  readonly room: RoomRecord;
  readonly journal: readonly JournalLine[];
}

const count = z.int().check(z.gte(0));

/** All that is read of a room outside its own game. The checksum answers for the rest. */
const roomOutline = z.object({
  id: z.string(),
  game: z.string(),
  revision: count,
  places: z.array(z.object({ kind: z.string() })),
  table: z.object({ id: z.string(), version: count, sequence: count, state: z.object({}) }),
});

const journalOutline = z.array(
  z.object({ kind: z.enum(["opening", "move"]), table: z.string(), sequence: count }),
);

/** Gives a stored setting's value, upgraded, if the schema that it was defined with allows it. */
export function checkSetting(name: string, text: string): Result<unknown, Flaw> {
  const format = findFormat(name);
  return format ? named(name, parseSetting(text, format)) : refuse("not-known", { name });
}

/** The stored form of a value that has passed `checkSetting`. */
export function settingText(name: string, value: unknown): string {
  return makeSetting(value, findFormat(name) as Format);
}

/** Gives a saved game and its journal, both upgraded. */
export function checkGame(
  slot: string,
  save: unknown,
  journal: unknown,
  { games }: Inventory,
): Result<SavedGame, Flaw> {
  const stored = named(slot, parseSave(save));
  if (!stored.ok) return stored;
  if (!roomOutline.safeParse(stored.value).success || !journalOutline.safeParse(journal).success) {
    return refuse("damaged", { name: slot });
  }
  const game = games.find(({ id }) => id === stored.value.game);
  if (!game) return refuse("not-known", { name: slot });
  const room = named(slot, upgradeGame(stored.value, game));
  if (!room.ok) return room;
  const lines = named(slot, upgradeJournal(journal as JournalLine[], game));
  return lines.ok ? accept({ room: room.value, journal: lines.value }) : lines;
}

/** Puts a name to what could not be read. */
function named<Value>(name: string, read: Read<Value>): Result<Value, Flaw> {
  if (read.ok) return read;
  return refuse(read.refusal.code === "damaged" ? "damaged" : "not-known", { name });
}
