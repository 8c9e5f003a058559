import { SECOND } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { type WorkerCaller, workerCaller } from "#engine/worker.ts";
import { SCHOOL_TABS } from "#server/limits/limits.ts";
import type { Services } from "#server/served-game.ts";
import type { ListName } from "../../words/lists.ts";
import { LEAST_LUCK } from "./luck.ts";
import type { LuckApi } from "./worker.ts";

/** A whole school can end its games in the same moment. */
export const MOST_WAITING = SCHOOL_TABS;

/** A check takes milliseconds, so a worker that is silent for this long has hung. */
const TIME_LIMIT: Millis = 10 * SECOND;

function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

type CheckerServices = Pick<Services, "report" | "stopping">;

/** Checks games one at a time in one worker, so that a flood of endings takes one core at most. */
export class LuckChecker {
  readonly #services: CheckerServices;
  readonly #call: WorkerCaller<LuckApi>;
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(services: CheckerServices, start = startWorker) {
    this.#services = services;
    this.#call = workerCaller<LuckApi>(() => {
      this.#worker = start();
      return this.#worker;
    });
  }

  /**
   * Refuses if the queue is full or the server is stopping, and the move can then be made again.
   * Passing such games would make a flood a way round the rule.
   */
  async isTooLucky(journal: Journal, list: ListName): Promise<Result<boolean>> {
    if (this.#waiting >= MOST_WAITING) return refuse("not-saved");
    this.#waiting++;
    const checked = this.#queue.then(() => this.#check(journal, list));
    this.#queue = checked;
    return checked.finally(() => this.#waiting--);
  }

  /** Call once the rooms have settled. */
  stop(): void {
    this.#worker?.terminate();
  }

  /** A game that cannot be checked at two tries passes: our fault must not cost a player a rank. */
  async #check(journal: Journal, list: ListName): Promise<Result<boolean>> {
    if (this.#services.stopping.aborted) return refuse("not-saved");
    try {
      const luck = await this.#measure(journal, list).catch(() => this.#measure(journal, list));
      return accept(luck < LEAST_LUCK);
    } catch (error) {
      this.#services.report(error);
      return accept(false);
    }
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
