import type { Journal, JournalLine } from "#engine/journal.ts";
import { upgradeJournal } from "#engine/journal.ts";
import type { Change, RoomRecord, RoomStore } from "#engine/room/record.ts";
import type { GameFormat } from "#engine/upgrade.ts";
import { journalOf, setAside, type Transaction, transact } from "./database.ts";
import { makeSave, parseSavedGame } from "./save.ts";
import {
  DATABASE,
  reportDamage,
  reportRecovery,
  reportStorageError,
  SAVED_BY_NEWER,
} from "./trouble.ts";

/** Where the pages that show a slot hear that it has changed. */
export function channelOf(slot: string): BroadcastChannel {
  return new BroadcastChannel(`rumpus:${slot}`);
}

/**
 * A place in IndexedDB for one room, which the next new room replaces.
 * When storage fails, play goes on in memory, and each commit tries again to store it all.
 */
export class SlotStore implements RoomStore {
  readonly #slot: string;
  readonly #game: GameFormat;
  /** The room as last read from storage, or written there. */
  #stored?: RoomRecord;
  #unsaved: readonly Change[] = [];

  constructor(slot: string, game: GameFormat) {
    this.#slot = slot;
    this.#game = game;
  }

  /** Whichever room the slot holds. */
  async current(): Promise<RoomRecord | undefined> {
    const unsaved = this.#unsaved.at(-1);
    if (unsaved) return unsaved.room;
    try {
      this.#stored = await transactOrRetry((transaction) => this.#read(transaction));
      if (this.#unsaved.length === 0) reportRecovery(this.#slot);
    } catch (error) {
      // A failed read loses nothing, so its notice goes when any game next reaches the database.
      reportStorageError(error, error === SAVED_BY_NEWER ? this.#slot : DATABASE);
    }
    return this.#stored;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const room = await this.current();
    return room?.id === id ? room : undefined;
  }

  async commit(change: Change): Promise<"saved" | "conflict"> {
    const changes = [...this.#unsaved, change];
    try {
      const result = await transactOrRetry((transaction) =>
        this.#write(transaction, changes, change.room),
      );
      this.#unsaved = [];
      reportRecovery(this.#slot);
      if (result === "saved") this.#stored = change.room;
      return result;
    } catch (error) {
      reportStorageError(error, this.#slot);
      this.#unsaved = changes;
      return "saved";
    }
  }

  /** The journal of the slot's table, unsaved moves included. Nothing, if any line of it is lost. */
  async journal(): Promise<Journal | undefined> {
    // Taken first: a commit that succeeds meanwhile moves these lines into storage.
    const unsaved = this.#unsaved.flatMap(({ line }) => line ?? []);
    const table = (await this.current())?.table;
    if (!table) return undefined;
    const lines = [...(await this.#storedLines()), ...unsaved];
    const bySequence = new Map(
      lines.filter((line) => line.table === table.id).map((line) => [line.sequence, line]),
    );
    const opening = bySequence.get(0);
    const entries = Array.from({ length: table.sequence }, (_, i) => bySequence.get(i + 1));
    const whole = opening?.kind === "opening" && entries.every((line) => line?.kind === "move");
    return whole ? [opening, ...entries] : undefined;
  }

  async #storedLines(): Promise<JournalLine[]> {
    try {
      const stored = await transactOrRetry((transaction) =>
        transaction.objectStore("journal").getAll(journalOf(this.#slot)),
      );
      const lines = upgradeJournal(stored, this.#game);
      return lines.ok ? lines.value : [];
    } catch (error) {
      reportStorageError(error);
      return [];
    }
  }

  async #read(transaction: Transaction): Promise<RoomRecord | undefined> {
    const save = await transaction.objectStore("rooms").get(this.#slot);
    if (save === undefined) return undefined;
    const room = parseSavedGame(save, this.#game);
    if (room.ok) return room.value;
    if (room.refusal.code === "newer") throw SAVED_BY_NEWER;
    reportDamage();
    await setAside(transaction, this.#slot);
    return undefined;
  }

  async #write(
    transaction: Transaction,
    changes: readonly Change[],
    latest: RoomRecord,
  ): Promise<"saved" | "conflict"> {
    const found = await this.#read(transaction);
    if (found?.id === latest.id) {
      if (found.revision + 1 !== changes[0]?.room.revision) return "conflict";
    } else if (found) {
      const isNewRoom = changes.some(({ room }) => room.revision === 1);
      if (!isNewRoom) return "conflict";
      // Nobody can have agreed to give up a game that this page never saw. It comes back, unless
      // the new one has been played meanwhile.
      if (found.id !== this.#stored?.id) {
        if (latest.revision === 1) return "conflict";
        await setAside(transaction, this.#slot);
      }
    }
    // Asked for all at once: they run in order, and a move waits for one round trip, not several.
    const writes: Promise<unknown>[] = [
      transaction.objectStore("rooms").put(makeSave(latest), this.#slot),
    ];
    const journal = transaction.objectStore("journal");
    for (const { line } of changes) {
      if (line?.kind === "opening") writes.push(journal.delete(journalOf(this.#slot)));
      if (line) writes.push(journal.put(line, [this.#slot, line.sequence]));
    }
    await Promise.all(writes);
    return "saved";
  }
}

/** A failure drops the connection, and a new one often works: phones close them unasked. */
async function transactOrRetry<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const value = await transact(work).catch(() => transact(work));
  reportRecovery(DATABASE);
  return value;
}
