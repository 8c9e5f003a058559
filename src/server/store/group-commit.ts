import type { Millis } from "#engine/game.ts";

/** After a batch that had company, the next gathers for this long. A lone player never waits. */
const GATHERING: Millis = 10;

interface Waiting<Item, Answer> {
  readonly item: Item;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gathers all that is asked in one turn of the event loop, or while the batch before is being
 * written, into one batch. A disk sync costs about the same for a hundred moves as for one.
 */
export class GroupCommit<Item, Answer> {
  readonly #write: (items: readonly Item[]) => Promise<readonly Answer[]>;
  #waiting: Waiting<Item, Answer>[] = [];
  #batches: Promise<void> = Promise.resolve();

  /** `write` gives an answer for each item, in order. If it throws, they all fail. */
  constructor(write: (items: readonly Item[]) => Promise<readonly Answer[]>) {
    this.#write = write;
  }

  add(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ item, resolve, reject }) > 1) return;
      this.#batches = this.#batches.then(() => new Promise(setImmediate)).then(() => this.#flush());
    });
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const answers = await this.#write(batch.map(({ item }) => item));
      for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (batch.length > 1) await Bun.sleep(GATHERING);
  }
}
