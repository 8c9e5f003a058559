import type { Day } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { findContest } from "../contests.ts";
import { leagueKey } from "../tables.ts";
import type { DatasetRevision } from "./client.ts";
import type { MirrorContext } from "./context.ts";
import { Backoff } from "./errors.ts";
import { type ContestIndex, contestIndexOf } from "./files/contest-index.ts";
import type { DatasetReader } from "./reader.ts";

export const CHALLENGE_TIMEOUT: Millis = 3000;
export const DAILY_TIMEOUT: Millis = 1500;
export const RESTORE_TIMEOUT: Millis = 3000;

/** However many unknown IDs are tried, the Hub is checked for changes no more often than this. */
const BETWEEN_CHECKS: Millis = 1000;
const LONGEST_BACKOFF: Millis = 30_000;

/** Copies a contest from the dataset into the store while a player waits, with a short timeout. */
export class DatasetLookups {
  readonly #context: MirrorContext;
  readonly #reader: DatasetReader;
  readonly #backoff: Backoff;
  #nextCheck?: Promise<DatasetRevision>;
  #cooldown: Promise<void> = Promise.resolve();

  constructor(context: MirrorContext, reader: DatasetReader) {
    this.#context = context;
    this.#reader = reader;
    this.#backoff = new Backoff(context.runningTime, LONGEST_BACKOFF);
  }

  async fetchChallenge(id: string): Promise<Result<void>> {
    const found = await this.#withTimeout(CHALLENGE_TIMEOUT, async () => {
      const { dataset, cipher } = this.#context;
      const { known } = dataset;
      if (known && (await this.#importChallenge(await contestIndexOf(known, cipher), id)))
        return true;
      const latest = await contestIndexOf(await this.#checkForChanges(), cipher);
      if (await this.#importChallenge(latest, id)) return true;
      if (latest.links instanceof Error) throw latest.links;
      return false;
    });
    if (found === undefined) return refuse("hub-unreachable");
    return found ? accept(undefined) : refuse("no-such-challenge");
  }

  /**
   * The cached revision is good enough. A server that made this daily since then used the same
   * secret, and so made the same board.
   */
  async fetchDaily(date: Day): Promise<void> {
    const { dataset, cipher } = this.#context;
    await this.#withTimeout(DAILY_TIMEOUT, async () => {
      const index = await contestIndexOf(dataset.known ?? (await dataset.latest()), cipher);
      await this.#reader.read(index, leagueKey({ kind: "daily", date }));
    });
  }

  /** Whether the whole dataset is now in the store. If not, it first waits a moment. */
  async isRestored(): Promise<boolean> {
    const finished = new AbortController();
    const timedOut = this.#context.wait(RESTORE_TIMEOUT, finished.signal).then(() => false);
    return Promise.race([this.#reader.restored.then(() => true), timedOut]).finally(() =>
      finished.abort(),
    );
  }

  /** Our IDs are in capitals, and may be typed without. */
  async #importChallenge(index: ContestIndex, typed: string): Promise<boolean> {
    for (const id of new Set([typed, typed.toUpperCase()])) {
      const contest = { kind: "challenge", id } as const;
      await this.#reader.read(index, leagueKey(contest));
      this.#context.closed.throwIfAborted();
      if (await findContest(this.#context.store, contest)) return true;
    }
    return false;
  }

  /** Fetches the latest revision. All the callers that are waiting share one request. */
  #checkForChanges(): Promise<DatasetRevision> {
    const { dataset, wait, closed } = this.#context;
    this.#nextCheck ??= this.#cooldown.then(() => {
      this.#nextCheck = undefined;
      this.#cooldown = wait(BETWEEN_CHECKS, closed);
      return dataset.latest();
    });
    return this.#nextCheck;
  }

  /**
   * Returns `undefined` if the work fails or times out. Calls then fail at once for a while, so
   * that other players are not kept waiting. Work that times out is not cancelled, so its result is
   * ready for the next caller.
   */
  async #withTimeout<Value>(
    timeout: Millis,
    work: () => Promise<Value>,
  ): Promise<Value | undefined> {
    if (!this.#backoff.isDue) return undefined;
    const finished = new AbortController();
    const timedOut = async (): Promise<never> => {
      await this.#context.wait(timeout, finished.signal);
      throw new Error("The Hub did not answer in time");
    };
    try {
      const value = await Promise.race([work(), timedOut()]);
      this.#backoff.succeed();
      return value;
    } catch (error) {
      // Calls that fail together extend the backoff only once.
      if (this.#backoff.isDue) this.#backoff.fail(error);
      this.#context.report(error);
      return undefined;
    } finally {
      finished.abort();
    }
  }
}
