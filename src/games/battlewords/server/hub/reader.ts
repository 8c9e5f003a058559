import { markChanged } from "../contests.ts";
import { parseContestKey } from "../tables.ts";
import type { MirrorContext } from "./context.ts";
import { BadFileError, ForeignFileError, RateLimitError } from "./errors.ts";
import {
  type ContestIndex,
  contestIndexOf,
  isOursInGames,
  versionOf,
} from "./files/contest-index.ts";
import { isExpired, listMirrored } from "./queries.ts";
import { reconcile } from "./reconcile.ts";

const CONCURRENT_READS = 4;

/** Imports the dataset into the database: all of it at first, and afterwards whatever changes. */
export class DatasetReader {
  readonly #context: MirrorContext;
  /** The version of each contest's files that has been read, or is being read. */
  readonly #reads = new Map<string, { version: string; done: Promise<void> }>();
  readonly #restore = Promise.withResolvers<void>();
  #isRestored = false;

  constructor(context: MirrorContext) {
    this.#context = context;
  }

  /** Settles once every file has been read, or found to be bad. */
  get restored(): Promise<void> {
    return this.#restore.promise;
  }

  get isRestored(): boolean {
    return this.#isRestored;
  }

  /** Reads everything that it can, and then throws if any read must be retried. */
  async readAll(): Promise<void> {
    const { dataset, cipher, report } = this.#context;
    const index = await contestIndexOf(await dataset.latest(), cipher);
    if (index.undecryptable) report(new ForeignFileError(index.undecryptable));
    await this.#markMissingForRewrite(index);
    // Keys are taken from the end, so the latest dailies, which people are playing, are read first.
    const waiting = [...index.locations.keys()].sort();
    const errors: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let key = waiting.pop(); key && !this.#context.closed.aborted; key = waiting.pop()) {
        await this.read(index, key).catch((error) => {
          errors.push(error);
          if (error instanceof RateLimitError) waiting.length = 0;
        });
      }
    };
    await Promise.all(Array.from({ length: CONCURRENT_READS }, work));
    const { links } = index;
    if (links instanceof BadFileError) report(links);
    else if (links instanceof Error) errors.push(links);
    if (errors.length > 0)
      throw errors.find((error) => error instanceof RateLimitError) ?? errors[0];
    this.#isRestored = true;
    this.#restore.resolve();
  }

  /**
   * Imports a contest's files, unless they are unchanged since the last read. An invalid file is
   * reported and not retried.
   */
  async read(index: ContestIndex, key: string): Promise<void> {
    const location = index.locations.get(key);
    if (!location) return;
    const version = versionOf(location, index.revision);
    const last = this.#reads.get(key);
    if (last?.version === version) return last.done;
    const done = this.#import(index, key).catch((error) => {
      if (error instanceof BadFileError) return this.#context.report(error);
      this.#reads.delete(key);
      throw error;
    });
    this.#reads.set(key, { version, done });
    return done;
  }

  /** Makes the next read import a contest's files even if they have not changed. */
  forget(key: string): void {
    this.#reads.delete(key);
  }

  async settled(): Promise<void> {
    await Promise.allSettled([...this.#reads.values()].map(({ done }) => done));
  }

  async #import(index: ContestIndex, key: string): Promise<void> {
    if (await isExpired(this.#context.store, key)) return this.forget(key);
    const reconciled = await reconcile(this.#context, index, key);
    if (reconciled?.isAhead) await markChanged(this.#context.store, key);
  }

  /**
   * Marks for rewriting the contests that the dataset should have and does not. The dataset may be
   * a new one, or another program may have overwritten its links.
   */
  async #markMissingForRewrite({ revision, locations, links }: ContestIndex): Promise<void> {
    if (links instanceof Error) return;
    for (const key of await listMirrored(this.#context.store)) {
      const contest = parseContestKey(key);
      const path = locations.get(key)?.settings;
      const needsLink = path !== undefined && isOursInGames(path) && revision.isOnMain;
      const isUnlinked = needsLink && contest.kind === "challenge" && !links.has(contest.id);
      if (!path || isUnlinked) await markChanged(this.#context.store, key);
    }
  }
}
