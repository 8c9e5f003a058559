import * as z from "zod/mini";
import { parseJson } from "#engine/json.ts";
import { hashText } from "#engine/random.ts";
import { ROOM_FORMAT, type RoomRecord } from "#engine/room-record.ts";

export const SAVE_FORMAT = 1;

const save = z.object({ format: z.literal(SAVE_FORMAT), json: z.string(), checksum: z.string() });

/** A room as the browser stores it. The checksum finds damage anywhere in any game's state. */
export type Save = z.infer<typeof save>;

export function makeSave(room: RoomRecord): Save {
  const json = JSON.stringify(room);
  return { format: SAVE_FORMAT, json, checksum: hashText(json) };
}

/** Gives nothing if the save is damaged, or in a format that this release does not know. */
export function parseSave(stored: unknown): RoomRecord | undefined {
  const { data } = save.safeParse(stored);
  if (!data || hashText(data.json) !== data.checksum) return undefined;
  const room = parseJson(data.json) as RoomRecord | undefined;
  return room?.format === ROOM_FORMAT ? room : undefined;
}
