import { type Journal, type JournalLine, upgradeJournal } from "#engine/journal.ts";
import type { Change, CommitResult, RoomRecord, RoomStore } from "#engine/room/record.ts";
import type { GameFormat } from "#engine/upgrade.ts";
import { journalRange, setAside, type Transaction, transact } from "./database.ts";
import { makeSave, parseSavedGame } from "./save.ts";
import {
  DATABASE,
  reportDamage,
  reportRecovery,
  reportStorageError,
  SAVED_BY_NEWER,
} from "./storage-problems.ts";

/** The channel on which tabs tell each other that a save has changed. */
export function openChangeChannel(saveKey: string): BroadcastChannel {
  return new BroadcastChannel(`rumpus:${saveKey}`);
}

/**
 * Stores a game's one room in IndexedDB. A new room replaces the old one. When storage fails, play
 * goes on in memory, and each commit tries again to store everything that is unsaved.
 */
export class LocalRoomStore implements RoomStore {
  readonly #game: GameFormat;
  /** The room as last read from storage, or written there. */
  #stored?: RoomRecord;
  #unsaved: readonly Change[] = [];

  constructor(game: GameFormat) {
    this.#game = game;
  }

  /** The saved room, whatever its ID. */
  async current(): Promise<RoomRecord | undefined> {
    const unsaved = this.#unsaved.at(-1);
    if (unsaved) return unsaved.room;
    try {
      this.#stored = await transactOrRetry((transaction) => this.#read(transaction));
      if (this.#unsaved.length === 0) reportRecovery(this.#game.id);
    } catch (error) {
      // A failed read loses nothing, so its notice goes when any game next reaches the database.
      reportStorageError(error, error === SAVED_BY_NEWER ? this.#game.id : DATABASE);
    }
    return this.#stored;
  }

  async load(id: string): Promise<RoomRecord | undefined> {
    const room = await this.current();
    return room?.id === id ? room : undefined;
  }

  async commit(change: Change): Promise<CommitResult> {
    const changes = [...this.#unsaved, change];
    try {
      const result = await transactOrRetry((transaction) =>
        this.#write(transaction, changes, change.room),
      );
      this.#unsaved = [];
      reportRecovery(this.#game.id);
      if (result === "saved") this.#stored = change.room;
      return result;
    } catch (error) {
      reportStorageError(error, this.#game.id);
      this.#unsaved = changes;
      return "saved";
    }
  }

  /** The current table's journal, including unsaved moves. Undefined if any part of it is lost. */
  async journal(): Promise<Journal | undefined> {
    // Read before waiting, because a commit that succeeds meanwhile clears the unsaved changes.
    const unsaved = this.#unsaved.flatMap(({ line }) => line ?? []);
    const table = (await this.current())?.table;
    if (!table) return undefined;
    const lines = [...(await this.#storedLines()), ...unsaved];
    const bySequence = new Map(
      lines.filter((line) => line.table === table.id).map((line) => [line.sequence, line]),
    );
    const opening = bySequence.get(0);
    const moves = Array.from({ length: table.sequence }, (_, i) => bySequence.get(i + 1));
    const whole = opening?.kind === "opening" && moves.every((line) => line?.kind === "move");
    return whole ? [opening, ...moves] : undefined;
  }

  async #storedLines(): Promise<JournalLine[]> {
    try {
      const stored = await transactOrRetry((transaction) =>
        transaction.objectStore("journal").getAll(journalRange(this.#game.id)),
      );
      const lines = upgradeJournal(stored, this.#game);
      return lines.ok ? lines.value : [];
    } catch (error) {
      reportStorageError(error);
      return [];
    }
  }

  async #read(transaction: Transaction): Promise<RoomRecord | undefined> {
    const save = await transaction.objectStore("rooms").get(this.#game.id);
    if (save === undefined) return undefined;
    const room = parseSavedGame(save, this.#game);
    if (room.ok) return room.value;
    if (room.refusal.code === "newer") throw SAVED_BY_NEWER;
    reportDamage();
    await setAside(transaction, this.#game.id);
    return undefined;
  }

  async #write(
    transaction: Transaction,
    changes: readonly Change[],
    latest: RoomRecord,
  ): Promise<CommitResult> {
    const found = await this.#read(transaction);
    if (found?.id === latest.id) {
      if (found.revision + 1 !== changes[0]?.room.revision) return "conflict";
    } else if (found) {
      const isNewRoom = changes.some(({ room }) => room.revision === 1);
      if (!isNewRoom) return "conflict";
      // The stored room is one that this page never saw, so the player has not agreed to replace
      // it. Keep it, unless the new room already has moves; in that case set the old one aside.
      if (found.id !== this.#stored?.id) {
        if (latest.revision === 1) return "conflict";
        await setAside(transaction, this.#game.id);
      }
    }
    // Issued together: they still run in order, and a move waits for only one round trip.
    const writes: Promise<unknown>[] = [
      transaction.objectStore("rooms").put(makeSave(latest), this.#game.id),
    ];
    const journal = transaction.objectStore("journal");
    for (const { line } of changes) {
      if (line?.kind === "opening") writes.push(journal.delete(journalRange(this.#game.id)));
      if (line) writes.push(journal.put(line, [this.#game.id, line.sequence]));
    }
    await Promise.all(writes);
    return "saved";
  }
}

/** Retries once on a new connection, because phones close IndexedDB connections without warning. */
async function transactOrRetry<Value>(
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const value = await transact(work).catch(() => transact(work));
  reportRecovery(DATABASE);
  return value;
}
