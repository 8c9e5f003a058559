import * as z from "zod/mini";
import { type JournalLine, upgradeJournal } from "#engine/journal.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { type RoomRecord, upgradeGame } from "#engine/room/record.ts";
import type { Format, ReadResult } from "#engine/upgrade.ts";
import { forgetNotes } from "../saved/copy-notes.ts";
import {
  journalRange,
  type SetAsideGame,
  STORES,
  type Transaction,
  transactUnguarded,
} from "../saved/database.ts";
import { markDeletion } from "../saved/deletion.ts";
import { keyOfSetting } from "../saved/peek.ts";
import { forgetName, recallName } from "../saved/player-name.ts";
import { parseSave } from "../saved/save.ts";
import { findFormat, makeSetting, parseSetting, SET_ASIDE } from "../saved/setting.ts";
import type { Registry } from "./registry.ts";

/** Everything in a browser or in a backup. Whatever is not set aside has been checked. */
export interface PlayerData {
  readonly name?: string;
  /** Parsed values, by the setting's name. */
  readonly settings: ReadonlyMap<string, unknown>;
  /** By the key that each is saved under. */
  readonly games: ReadonlyMap<string, SavedGame>;
  /** Unreadable stored texts, by name. */
  readonly setAsideSettings: ReadonlyMap<string, string>;
  readonly setAsideGames: readonly SetAsideGame[];
}

/**
 * Reads this browser's data without changing it. Anything invalid is reported as set aside, so that
 * one bad value never makes a whole export impossible to import.
 */
export async function readPlayerData(
  transaction: Transaction,
  registry: Registry,
): Promise<PlayerData> {
  const games = await readGames(transaction, registry);
  return { name: recallName() || undefined, ...readSettings(), ...games };
}

function storedNames(): string[] {
  const prefix = keyOfSetting("");
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort();
}

/** The timestamp is always 0, so that every export gives the same value the same name. */
export function nameWhenSetAside(name: string): string {
  return `${SET_ASIDE}${name}:0`;
}

function readSettings(): Pick<PlayerData, "settings" | "setAsideSettings"> {
  const settings = new Map<string, unknown>();
  const setAsideSettings = new Map<string, string>();
  for (const name of storedNames()) {
    const text = localStorage.getItem(keyOfSetting(name)) ?? "";
    const checked = checkSetting(name, text);
    if (checked.ok) settings.set(name, checked.value);
    else setAsideSettings.set(name.startsWith(SET_ASIDE) ? name : nameWhenSetAside(name), text);
  }
  return { settings, setAsideSettings };
}

async function readGames(
  transaction: Transaction,
  registry: Registry,
): Promise<Pick<PlayerData, "games" | "setAsideGames">> {
  const rooms = transaction.objectStore("rooms");
  const games = new Map<string, SavedGame>();
  const setAsideGames = await transaction.objectStore("set-aside").getAll();
  for (const saveKey of await rooms.getAllKeys()) {
    const save = await rooms.get(saveKey);
    const lines = await transaction.objectStore("journal").getAll(journalRange(saveKey));
    const checked = checkGame(saveKey, save, lines, registry);
    if (checked.ok) games.set(saveKey, checked.value);
    else setAsideGames.push({ slot: saveKey, at: 0, save, lines });
  }
  return { games, setAsideGames };
}

/** Afterwards no open page can save until it is reloaded. Rejects if storage fails. */
export async function deleteEverything(): Promise<void> {
  await transactUnguarded(async (transaction) => {
    await Promise.all(STORES.map((store) => transaction.objectStore(store).clear()));
    // Done while the database is still locked, so that no tab can slip a save in between.
    for (const name of storedNames()) localStorage.removeItem(keyOfSetting(name));
    forgetName();
    forgetNotes();
    markDeletion();
  });
}

/** Why one setting or game cannot be used here. The refusal's data has its name. */
export type ItemRefusal = Refusal<"damaged" | "not-known">;

export interface SavedGame {
  readonly room: RoomRecord;
  readonly journal: readonly JournalLine[];
}

const count = z.int().check(z.gte(0));

/** The parts of a room that code outside its game reads. The checksum protects the rest. */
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

/** A stored setting's value, upgraded and checked against its schema. */
export function checkSetting(name: string, text: string): Result<unknown, ItemRefusal> {
  const format = findFormat(name);
  return format ? withName(name, parseSetting(text, format)) : refuse("not-known", { name });
}

/** The stored form of a value that has passed `checkSetting`. */
export function settingText(name: string, value: unknown): string {
  return makeSetting(value, findFormat(name) as Format);
}

/** A saved game and its journal, checked and upgraded. */
export function checkGame(
  saveKey: string,
  save: unknown,
  journal: unknown,
  { games }: Registry,
): Result<SavedGame, ItemRefusal> {
  const stored = withName(saveKey, parseSave(save));
  if (!stored.ok) return stored;
  if (!roomOutline.safeParse(stored.value).success || !journalOutline.safeParse(journal).success) {
    return refuse("damaged", { name: saveKey });
  }
  const game = games.find(({ id }) => id === stored.value.game);
  if (!game) return refuse("not-known", { name: saveKey });
  const room = withName(saveKey, upgradeGame(stored.value, game));
  if (!room.ok) return room;
  const lines = withName(saveKey, upgradeJournal(journal as JournalLine[], game));
  return lines.ok ? accept({ room: room.value, journal: lines.value }) : lines;
}

function withName<Value>(name: string, read: ReadResult<Value>): Result<Value, ItemRefusal> {
  if (read.ok) return read;
  return refuse(read.refusal.code === "damaged" ? "damaged" : "not-known", { name });
}
