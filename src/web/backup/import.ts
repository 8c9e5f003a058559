import { journalRange, setAside, type Transaction, transact } from "../saved/database.ts";
import { openChangeChannel } from "../saved/local-room-store.ts";
import { rememberName } from "../saved/player-name.ts";
import { makeSave } from "../saved/save.ts";
import { keyOfSetting } from "../saved/setting.ts";
import { additions, type ItemCounts, leftOut } from "./merge.ts";
import { nameWhenSetAside, type PlayerData, readPlayerData, settingText } from "./player-data.ts";
import type { Registry } from "./registry.ts";

/** What each key held before it was written. */
type Undo = Map<string, string | null>;

/**
 * Merges a backup into this browser, and returns what it left out. If storage fails, it undoes its
 * writes and rejects. The merge is worked out again inside the transaction, because another tab may
 * have made moves since the preview.
 */
export async function importPlayerData(
  theirs: PlayerData,
  registry: Registry,
): Promise<ItemCounts> {
  const undo: Undo = new Map();
  try {
    const { added, omitted } = await transact(async (transaction) => {
      const ours = await readPlayerData(transaction, registry);
      const toAdd = additions(ours, theirs, registry);
      await writeGames(transaction, toAdd, ours);
      writeSettings(toAdd, ours, undo);
      return { added: toAdd, omitted: leftOut(ours, theirs, registry) };
    });
    if (added.name) rememberName(added.name);
    notifyTabs(added);
    return omitted;
  } catch (error) {
    // Undone in reverse order, so that there is always space for the value that is restored.
    for (const [key, text] of [...undo].reverse()) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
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

function writeSettings(added: PlayerData, ours: PlayerData, undo: Undo): void {
  function write(name: string, text: string): void {
    const key = keyOfSetting(name);
    const before = localStorage.getItem(key);
    localStorage.setItem(key, text);
    if (!undo.has(key)) undo.set(key, before);
  }
  for (const [name, value] of added.settings) {
    const unreadable = ours.settings.has(name) ? null : localStorage.getItem(keyOfSetting(name));
    if (unreadable !== null) write(nameWhenSetAside(name), unreadable);
    write(name, settingText(name, value));
  }
  for (const [name, text] of added.setAsideSettings) write(name, text);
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
