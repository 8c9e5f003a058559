import { setImmediate } from "node:timers/promises";

/** For tests that move a clock by hand, and must let the database answer between its steps. */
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
