import { type Remote, wrap } from "comlink";
import type { Bot } from "#engine/bot.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Advice } from "./advice.ts";
import type { WorkerApi } from "./worker-api.ts";

/** The bot of that name, run in a worker so that it blocks neither a page nor a server. */
export function backgroundBot(name: string): Bot<View, Move> {
  return (view, random) => callWorker((api) => api.decide(name, view, random.cursor));
}

export function adviseInBackground(view: View): Promise<Advice> {
  return callWorker((api) => api.advise(view));
}

/** Starts the worker before it is needed. If that fails, the first call tries again. */
export function warmUpWorker(): void {
  void callWorker(async () => {});
}

interface WorkerConnection {
  readonly api: Remote<WorkerApi>;
  /** The `reject` of each call in progress, since Comlink never settles one if the worker dies. */
  readonly pending: Set<(error: Error) => void>;
}

let connection: WorkerConnection | undefined;

/** A page or server has one worker. If it fails, the next call starts another. */
function callWorker<Answer>(call: (api: Remote<WorkerApi>) => Promise<Answer>): Promise<Answer> {
  connection ??= startWorker();
  const { api, pending } = connection;
  return new Promise((resolve, reject) => {
    pending.add(reject);
    call(api)
      .then(resolve, reject)
      .finally(() => pending.delete(reject));
  });
}

function startWorker(): WorkerConnection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const pending: WorkerConnection["pending"] = new Set();
  worker.addEventListener("error", ({ message }) => {
    worker.terminate();
    connection = undefined;
    for (const reject of pending) reject(new Error(`The bots' worker failed: ${message}`));
  });
  return { api: wrap<WorkerApi>(worker), pending };
}
