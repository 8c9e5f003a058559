import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JournalLine } from "#engine/journal.ts";
import { refuseIfOutlived } from "./deletion.ts";

interface Layout extends DBSchema {
  /** One save for each slot. What comes out is unknown until `parseSave` has checked it. */
  rooms: { key: string; value: unknown };
  /** The journal of each slot's current table, by slot and sequence. */
  journal: { key: [string, number]; value: JournalLine };
  /** What could not be read, kept so that a later release or a person can still recover it. */
  "set-aside": { key: number; value: { slot: string; at: number; save: unknown; lines: unknown } };
}

const DATABASE_FORMAT = 1;
export const STORES = ["rooms", "journal", "set-aside"] as const;

export type Transaction = IDBPTransaction<Layout, typeof STORES, "readwrite">;

/** A database can fail to open without ever saying so, as when another tab holds up an upgrade. */
const OPENING_PATIENCE = 5000;
const OVERDUE = new Error("The database has not opened");

let connection: { database: Promise<IDBPDatabase<Layout>>; overdue: Promise<never> } | undefined;

/** Runs `work` in one transaction, and resolves once all of it is stored. */
export function transact<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return transactUnguarded(async (transaction) => {
    const value = await work(transaction);
    // Asked last, since the transaction may have waited behind the one that deleted everything.
    refuseIfOutlived();
    return value;
  });
}

/** `transact`, even for a page that has outlived its data. Only deleting may use it. */
export async function transactUnguarded<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  try {
    connection ??= {
      database: connect(),
      overdue: new Promise((_, reject) => setTimeout(reject, OPENING_PATIENCE, OVERDUE)),
    };
    const database = await Promise.race([connection.database, connection.overdue]);
    const transaction = database.transaction(STORES, "readwrite");
    const [value] = await Promise.all([workOrAbort(transaction, work), transaction.done]);
    return value;
  } catch (error) {
    // An overdue database is still waited for, but holds up no more moves.
    if (error !== OVERDUE) disconnect();
    throw error;
  }
}

/** The next transaction connects afresh. */
export function disconnect(): void {
  connection?.database.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

export function journalOf(slot: string): IDBKeyRange {
  return IDBKeyRange.bound([slot, 0], [slot, Number.POSITIVE_INFINITY]);
}

/** Empties a slot without losing what it held. */
export async function setAside(transaction: Transaction, slot: string): Promise<void> {
  const rooms = transaction.objectStore("rooms");
  const journal = transaction.objectStore("journal");
  const [save, lines] = await Promise.all([rooms.get(slot), journal.getAll(journalOf(slot))]);
  await transaction.objectStore("set-aside").add({ slot, at: Date.now(), save, lines });
  await Promise.all([rooms.delete(slot), journal.delete(journalOf(slot))]);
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

function connect(): Promise<IDBPDatabase<Layout>> {
  return openDB<Layout>("rumpus", DATABASE_FORMAT, {
    upgrade(database: IDBPDatabase<Layout>): void {
      database.createObjectStore("rooms");
      database.createObjectStore("journal");
      database.createObjectStore("set-aside", { autoIncrement: true });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}
