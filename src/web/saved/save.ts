import * as z from "zod/mini";
import { parseJson } from "#engine/json.ts";
import { hashText } from "#engine/random.ts";
import { refuse } from "#engine/result.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { upgradeGame, upgradeRoom } from "#engine/room/record.ts";
import { type Format, type GameFormat, type ReadResult, upgrade } from "#engine/upgrade.ts";

export const SAVE_FORMAT: Format = { version: 1 };

const formatted = z.looseObject({ format: z.int() });
const save = z.object({ format: z.int(), json: z.string(), checksum: z.string() });

/** A room as the browser stores it. The checksum finds damage anywhere in any game's state. */
export type Save = z.infer<typeof save>;

export function makeSave(room: RoomRecord): Save {
  const json = JSON.stringify(room);
  return { format: SAVE_FORMAT.version, json, checksum: hashText(json) };
}

/** The room in a save. Its game's state is left as it was stored: `parseSavedGame` upgrades that. */
export function parseSave(stored: unknown): ReadResult<RoomRecord> {
  const format = formatted.safeParse(stored).data?.format;
  if (format === undefined) return refuse("damaged");
  const upgraded = upgrade(stored, format, SAVE_FORMAT);
  if (!upgraded.ok) return upgraded;
  const { data } = save.safeParse(upgraded.value);
  if (!data || hashText(data.json) !== data.checksum) return refuse("damaged");
  const room = formatted.safeParse(parseJson(data.json)).data;
  return room ? upgradeRoom(room) : refuse("damaged");
}

/** The room in a save of this game, ready to be played. */
export function parseSavedGame(stored: unknown, game: GameFormat): ReadResult<RoomRecord> {
  const room = parseSave(stored);
  if (!room.ok) return room;
  const isOfThisGame = room.value.game === game.id && room.value.table;
  return isOfThisGame ? upgradeGame(room.value, game) : refuse("damaged");
}
