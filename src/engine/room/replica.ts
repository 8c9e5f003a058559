import { accept, type Result, refuse } from "../result.ts";
import type { RoomEnvironment } from "./environment.ts";
import type { RoomRecord } from "./record.ts";

interface Listener {
  changed(record: RoomRecord, before: RoomRecord): void;
  /** The store no longer has the room. */
  deleted(): void;
}

/**
 * This process's copy of a room's record. Other servers, or other tabs, may commit to the same
 * room, so the copy can fall behind the store and has to catch up.
 */
export class Replica {
  readonly #environment: RoomEnvironment;
  readonly #listener: Listener;
  #record: RoomRecord;
  /** The highest revision that the store is known to have. */
  #storedRevision = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(record: RoomRecord, environment: RoomEnvironment, listener: Listener) {
    this.#record = record;
    this.#environment = environment;
    this.#listener = listener;
  }

  get record(): RoomRecord {
    return this.#record;
  }

  /** Runs work after all that was queued before it. Work that throws is refused as `not-saved`. */
  enqueue<Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> {
    const done = this.#queue.then(work).catch((error: unknown) => {
      this.#environment.report(error);
      return refuse("not-saved");
    });
    this.#queue = done;
    return done;
  }

  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Takes a record that the store has. Call it only from queued work. */
  replace(record: RoomRecord): void {
    const before = this.#record;
    this.#record = record;
    this.#listener.changed(record, before);
  }

  /** Reads the record from the store again. Call it only from queued work. */
  async reload(): Promise<Result<void>> {
    const stored = await this.#environment.store.load(this.#record.id);
    if (!stored) {
      this.#listener.deleted();
      return refuse("not-your-seat");
    }
    if (stored.revision !== this.#record.revision) this.replace(stored);
    return accept(undefined);
  }

  /** Reloads if the store is known to be ahead, from this call or an earlier one that failed. */
  async catchUp(revision = 0): Promise<void> {
    this.#storedRevision = Math.max(this.#storedRevision, revision);
    if (!this.#isBehind) return;
    // Checked again in the queue, since the revision is often this server's own pending commit.
    await this.enqueue(async () => (this.#isBehind ? this.reload() : accept(undefined)));
  }

  get #isBehind(): boolean {
    return this.#storedRevision > this.#record.revision;
  }
}
