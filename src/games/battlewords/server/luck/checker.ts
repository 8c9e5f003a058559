import { SECOND } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type WorkerCaller, workerCaller } from "#engine/worker.ts";
import type { ListName } from "../../words/lists.ts";
import { LEAST_LUCK } from "./luck.ts";
import type { LuckApi } from "./worker.ts";

/** More than a school ends in one moment, and few enough to finish while the server is stopping. */
export const MOST_WAITING = 300;

/** A check takes milliseconds, so a worker that is silent for this long has hung. */
const TIME_LIMIT: Millis = 10 * SECOND;

function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** Checks games one at a time in one worker, so that a flood of endings takes one core at most. */
export class LuckChecker {
  readonly #report: (error: unknown) => void;
  readonly #call: WorkerCaller<LuckApi>;
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(report: (error: unknown) => void, start = startWorker) {
    this.#report = report;
    this.#call = workerCaller<LuckApi>(() => {
      this.#worker = start();
      return this.#worker;
    });
  }

  /**
   * A game that cannot be checked, even at a second try, passes: the server's fault must not cost a
   * player their rank. A full queue refuses instead, or a flood would be a way round the rule.
   */
  async isTooLucky(journal: Journal, list: ListName): Promise<Result<boolean>> {
    if (this.#waiting >= MOST_WAITING) return refuse("not-saved");
    const measure = (): Promise<number> => this.#measure(journal, list);
    const luck = this.#queue.then(() => measure().catch(measure));
    this.#queue = luck.catch(this.#report);
    this.#waiting++;
    const isTooLucky = await luck.then(
      (value) => value < LEAST_LUCK,
      () => false,
    );
    this.#waiting--;
    return accept(isTooLucky);
  }

  /** Call once the rooms have settled. */
  stop(): void {
    this.#worker?.terminate();
  }

  async #measure(journal: Journal, list: ListName): Promise<number> {
    const watchdog = setTimeout(() => this.#worker?.terminate(), TIME_LIMIT);
    try {
      return await this.#call((api) => api.luckOf(journal, list));
    } finally {
      clearTimeout(watchdog);
    }
  }
}
