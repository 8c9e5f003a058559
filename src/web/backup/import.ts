import { journalRange, setAside, type Transaction, transact } from "../saved/database.ts";
import { openChangeChannel } from "../saved/local-room-store.ts";
import { keyOfSetting } from "../saved/peek.ts";
import { adoptName } from "../saved/player-name.ts";
import { makeSave } from "../saved/save.ts";
import { noteSave } from "../saved/saves.ts";
import { additions, type ItemCounts, leftOut } from "./merge.ts";
import { nameWhenSetAside, type PlayerData, readPlayerData, settingText } from "./player-data.ts";
import type { Registry } from "./registry.ts";

/** What each key held before it was written. */
type Undo = Map<string, string | null>;

interface Changes {
  readonly writes: PlayerData;
  /** The names of settings to remove. */
  readonly removals?: readonly string[];
}

/** Merges a backup into this browser, and returns what it left out. Rejects if storage fails. */
export async function importPlayerData(
  theirs: PlayerData,
  registry: Registry,
): Promise<ItemCounts> {
  const { omitted } = await changePlayerData(registry, (ours) => ({
    writes: additions(ours, theirs, registry),
    omitted: leftOut(ours, theirs, registry),
  }));
  noteSave();
  return omitted;
}

/**
 * Makes all of some changes or, if storage fails, none. They are planned inside the transaction,
 * because another tab may make a move at any moment.
 */
export async function changePlayerData<Plan extends Changes>(
  registry: Registry,
  plan: (ours: PlayerData) => Plan,
): Promise<Plan> {
  const undo: Undo = new Map();
  try {
    const planned = await transact(async (transaction) => {
      const ours = await readPlayerData(transaction, registry);
      const changes = plan(ours);
      await writeGames(transaction, changes.writes, ours);
      writeSettings(changes, ours, undo);
      return changes;
    });
    // It may be out of date, so it must not replace a name that the server has.
    if (planned.writes.name) adoptName(planned.writes.name);
    notifyTabs(planned.writes);
    return planned;
  } catch (error) {
    // Undone in reverse order, so that there is always space for the value that is restored.
    for (const [key, text] of [...undo].reverse()) store(key, text);
    throw error;
  }
}

async function writeGames(
  transaction: Transaction,
  added: PlayerData,
  ours: PlayerData,
): Promise<void> {
  const rooms = transaction.objectStore("rooms");
  const lines = transaction.objectStore("journal");
  for (const [saveKey, { room, journal }] of added.games) {
    if (!ours.games.has(saveKey) && (await rooms.count(saveKey)) > 0)
      await setAside(transaction, saveKey);
    await rooms.put(makeSave(room), saveKey);
    await lines.delete(journalRange(saveKey));
    for (const line of journal) await lines.put(line, [saveKey, line.sequence]);
  }
  for (const game of added.setAsideGames) await transaction.objectStore("set-aside").add(game);
}

function writeSettings({ writes, removals = [] }: Changes, ours: PlayerData, undo: Undo): void {
  function write(name: string, text: string | null): void {
    const key = keyOfSetting(name);
    const before = localStorage.getItem(key);
    store(key, text);
    if (!undo.has(key)) undo.set(key, before);
  }
  for (const name of removals) write(name, null);
  for (const [name, value] of writes.settings) {
    const unreadable = ours.settings.has(name) ? null : localStorage.getItem(keyOfSetting(name));
    if (unreadable !== null) write(nameWhenSetAside(name), unreadable);
    write(name, settingText(name, value));
  }
  for (const [name, text] of writes.setAsideSettings) write(name, text);
}

function store(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

function notifyTabs({ games }: PlayerData): void {
  // The browser fires a storage event in every tab except the one that wrote.
  dispatchEvent(new Event("storage"));
  for (const saveKey of games.keys()) {
    const channel = openChangeChannel(saveKey);
    channel.postMessage("changed");
    channel.close();
  }
}
