import type { Millis } from "#engine/game.ts";
import { journalOf, type Transaction } from "../saved/database.ts";
import { recallName } from "../saved/player-name.ts";
import { keyOfSetting, SET_ASIDE } from "../saved/setting.ts";
import { checkGame, checkSetting, type SavedGame } from "./checks.ts";
import type { Inventory } from "./inventory.ts";

export interface SetAsideGame {
  readonly slot: string;
  readonly at: Millis;
  readonly save: unknown;
  readonly lines: unknown;
}

/** All that a browser or a backup holds. Whatever is not set aside has passed its check. */
export interface Holdings {
  readonly name?: string;
  /** Values, by name. */
  readonly settings: ReadonlyMap<string, unknown>;
  /** By slot. */
  readonly games: ReadonlyMap<string, SavedGame>;
  /** Texts, by name. */
  readonly setAsideSettings: ReadonlyMap<string, string>;
  readonly setAsideGames: readonly SetAsideGame[];
}

/**
 * Reads this browser, and changes nothing. What fails its check is counted as set aside already,
 * so that one bad value never makes a whole export unfit to import.
 */
export async function readHoldings(
  transaction: Transaction,
  inventory: Inventory,
): Promise<Holdings> {
  const games = await readGames(transaction, inventory);
  return { name: recallName() || undefined, ...readSettings(), ...games };
}

export function storedNames(): string[] {
  const prefix = keyOfSetting("");
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort();
}

/** The time in it is 0, so that every export names the same value alike. */
export function nameWhenSetAside(name: string): string {
  return `${SET_ASIDE}${name}:0`;
}

function readSettings(): Pick<Holdings, "settings" | "setAsideSettings"> {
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
  inventory: Inventory,
): Promise<Pick<Holdings, "games" | "setAsideGames">> {
  const rooms = transaction.objectStore("rooms");
  const games = new Map<string, SavedGame>();
  const setAsideGames = await transaction.objectStore("set-aside").getAll();
  for (const slot of await rooms.getAllKeys()) {
    const save = await rooms.get(slot);
    const lines = await transaction.objectStore("journal").getAll(journalOf(slot));
    const checked = checkGame(slot, save, lines, inventory);
    if (checked.ok) games.set(slot, checked.value);
    else setAsideGames.push({ slot, at: 0, save, lines });
  }
  return { games, setAsideGames };
}
