import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Millis } from "#engine/game.ts";
import type { JournalLine } from "#engine/journal.ts";
import { throwIfDeletedSinceLoad } from "./deletion.ts";

export interface SetAsideGame {
  /** The key that it was saved under. */
  readonly slot: string;
  readonly at: Millis;
  readonly save: unknown;
  readonly lines: unknown;
}

interface Schema extends DBSchema {
  /** One save for each game, keyed by the game's ID. `parseSave` checks what is read. */
  rooms: { key: string; value: unknown };
  /** The journal of each save's current table, keyed by the save's key and the sequence number. */
  journal: { key: [string, number]; value: JournalLine };
  /** What could not be read, kept so that a later release or a person can still recover it. */
  "set-aside": { key: number; value: SetAsideGame };
}

const DATABASE_FORMAT = 1;
export const STORES = ["rooms", "journal", "set-aside"] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** A database can fail to open without ever saying so, as when another tab holds up an upgrade. */
const OPEN_TIMEOUT = 5000;
const TIMED_OUT = new Error("The database has not opened");

let connection: { database: Promise<IDBPDatabase<Schema>>; timeout: Promise<never> } | undefined;

/** Runs `work` in one transaction, and resolves once all of it is stored. */
export function transact<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return transactUnguarded(async (transaction) => {
    const value = await work(transaction);
    // Checked last, since the transaction may have waited behind the one that deleted everything.
    throwIfDeletedSinceLoad();
    return value;
  });
}

/** Like `transact`, but also works after the data has been deleted. Only for deleting. */
export async function transactUnguarded<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  try {
    connection ??= {
      database: connect(),
      timeout: new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT, TIMED_OUT)),
    };
    const database = await Promise.race([connection.database, connection.timeout]);
    const transaction = database.transaction(STORES, "readwrite");
    const [value] = await Promise.all([workOrAbort(transaction, work), transaction.done]);
    return value;
  } catch (error) {
    // After a timeout, keep waiting for the same connection. Until it opens, calls fail at once.
    if (error !== TIMED_OUT) disconnect();
    throw error;
  }
}

/** The next transaction connects afresh. */
export function disconnect(): void {
  connection?.database.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

export function journalRange(saveKey: string): IDBKeyRange {
  return IDBKeyRange.bound([saveKey, 0], [saveKey, Number.POSITIVE_INFINITY]);
}

/** Frees a save's key without losing anything, by moving it and its journal aside. */
export async function setAside(transaction: Transaction, saveKey: string): Promise<void> {
  const rooms = transaction.objectStore("rooms");
  const journal = transaction.objectStore("journal");
  const [save, lines] = await Promise.all([
    rooms.get(saveKey),
    journal.getAll(journalRange(saveKey)),
  ]);
  await transaction.objectStore("set-aside").add({ slot: saveKey, at: Date.now(), save, lines });
  await Promise.all([rooms.delete(saveKey), journal.delete(journalRange(saveKey))]);
}

/** A failed request aborts its transaction by itself. An exception between requests does not. */
async function workOrAbort<Value>(
  transaction: Transaction,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(transaction);
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("rumpus", DATABASE_FORMAT, {
    upgrade(database: IDBPDatabase<Schema>): void {
      database.createObjectStore("rooms");
      database.createObjectStore("journal");
      database.createObjectStore("set-aside", { autoIncrement: true });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}
