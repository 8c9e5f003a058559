import * as z from "zod/mini";
import type { JournalLine } from "#engine/journal.ts";
import { parseJson } from "#engine/json.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { ROOM_FORMAT, type RoomRecord } from "#engine/room-record.ts";
import { parseSave, SAVE_FORMAT } from "../saved/save.ts";
import { SETTING_FORMAT, storedForms } from "../saved/setting.ts";
import type { Inventory } from "./inventory.ts";

/** Why one thing cannot be used here. Its data names it. */
export type Flaw = Refusal<"damaged" | "not-known">;

export interface SavedGame {
  readonly room: RoomRecord;
  readonly journal: readonly JournalLine[];
}

const count = z.int().check(z.gte(0));
const formatted = z.object({ format: count });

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

/** Gives a stored setting's value, if the schema that it was defined with allows it. */
export function checkSetting(name: string, text: string): Result<unknown, Flaw> {
  const schema =
    storedForms.get(name) ??
    [...storedForms].find(([group]) => group.endsWith(":") && name.startsWith(group))?.[1];
  const stored = parseJson(text);
  const parsed = schema?.safeParse(stored).data;
  if (parsed) return accept(parsed.value);
  return refuse(!schema || isNewer(stored, SETTING_FORMAT) ? "not-known" : "damaged", { name });
}

export function checkGame(
  slot: string,
  save: unknown,
  journal: unknown,
  { games }: Inventory,
): Result<SavedGame, Flaw> {
  const data = { name: slot };
  const room = parseSave(save);
  if (!room) return refuse(isNewerSave(save) ? "not-known" : "damaged", data);
  if (!roomOutline.safeParse(room).success || !journalOutline.safeParse(journal).success) {
    return refuse("damaged", data);
  }
  if (!games.some(({ id, version }) => id === room.game && version === room.table?.version)) {
    return refuse("not-known", data);
  }
  return accept({ room, journal: journal as JournalLine[] });
}

function isNewerSave(save: unknown): boolean {
  const json = z.object({ json: z.string() }).safeParse(save).data?.json ?? "";
  return isNewer(save, SAVE_FORMAT) || isNewer(parseJson(json), ROOM_FORMAT);
}

function isNewer(stored: unknown, format: number): boolean {
  return (formatted.safeParse(stored).data?.format ?? 0) > format;
}
