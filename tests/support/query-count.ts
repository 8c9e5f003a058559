import { setImmediate } from "node:timers/promises";

/**
 * Counts the queries in progress, so that a test that moves a clock by hand can wait for the
 * database between steps.
 */
export class QueryCount {
  #running = 0;

  /** Takes a database whose queries succeed, and have no subqueries. */
  watch(database) {
    return database.withPlugin({
      transformQuery: ({ node }) => {
        this.#running++;
        return node;
      },
      transformResult: async ({ result }) => {
        this.#running--;
        return result;
      },
    });
  }

  async idle() {
    do await setImmediate();
    while (this.#running > 0);
  }
}
