import { type Remote, wrap } from "comlink";

/** Asks a worker one thing, through the object that it exposes with Comlink. */
export type WorkerCaller<Api> = <Answer>(
  ask: (api: Remote<Api>) => Promise<Answer>,
) => Promise<Answer>;

interface Connection<Api> {
  readonly api: Remote<Api>;
  /** The `reject` of each call in progress, since Comlink never settles one if the worker dies. */
  readonly pending: Set<(error: Error) => void>;
}

/**
 * Runs slow thinking where it blocks neither a page nor a server. The first call starts the worker.
 * If that fails, so do the calls in progress, and the next one starts another.
 */
export function workerCaller<Api>(start: () => Worker): WorkerCaller<Api> {
  let connection: Connection<Api> | undefined;

  function connect(): Connection<Api> {
    const worker = start();
    const pending: Connection<Api>["pending"] = new Set();
    function fail(reason: string): void {
      worker.terminate();
      if (connection?.pending === pending) connection = undefined;
      for (const reject of pending) reject(new Error(`A worker failed: ${reason}`));
    }
    worker.addEventListener("error", ({ message }) => fail(message));
    // On the server, a worker can also exit or be terminated without an error.
    worker.addEventListener("close", () => fail("it stopped"));
    return { api: wrap<Api>(worker), pending };
  }

  return (ask) => {
    connection ??= connect();
    const { api, pending } = connection;
    return new Promise((resolve, reject) => {
      pending.add(reject);
      ask(api)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  };
}
