import type { Millis } from "#engine/game.ts";
import type { CommitResult } from "#engine/room/record.ts";
import type { RoomWrite, Storage } from "../database/storage.ts";

/**
 * How long to collect writes after a batch of several, so that a lone player is never delayed. The
 * pause shortens after a batch of more than `fullBatch`, since a larger one would save little more.
 */
export const BATCHING = { longestPause: 20 as Millis, fullBatch: 50 };

interface Waiting {
  readonly write: RoomWrite;
  readonly resolve: (result: CommitResult) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Collects the writes added in one turn of the event loop, or during the previous write, into one
 * batch. A disk sync costs about the same for a hundred moves as for one.
 */
export class GroupCommit {
  readonly #storage: Storage;
  #waiting: Waiting[] = [];
  #batches: Promise<void> = Promise.resolve();

  #pause?: Promise<void>;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Set while the next batch is being collected. A write that is added as it ends is in time. */
  get pause(): Promise<void> | undefined {
    return this.#pause;
  }

  /** If storage fails, every write in the batch is rejected. */
  add(write: RoomWrite): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ write, resolve, reject }) > 1) return;
      this.#batches = this.#batches.then(() => new Promise(setImmediate)).then(() => this.#flush());
    });
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    // Of two writes to one room in a batch, only one can be its next revision.
    const byRoom = new Map<string, RoomWrite>();
    for (const { write } of batch) byRoom.set(write.id, write);
    try {
      const saved = await this.#storage.writeRooms([...byRoom.values()]);
      for (const { write, resolve } of batch) {
        resolve(saved.has(write.id) && byRoom.get(write.id) === write ? "saved" : "conflict");
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (batch.length === 1) return;
    const { longestPause, fullBatch } = BATCHING;
    this.#pause = Bun.sleep(longestPause * Math.min(1, fullBatch / batch.length));
    await this.#pause;
    this.#pause = undefined;
  }
}
