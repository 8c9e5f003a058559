import type { Bot } from "#engine/bot.ts";
import { workerCaller } from "#engine/worker.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Advice } from "./advice.ts";
import type { WorkerApi } from "./worker-api.ts";

const callWorker = workerCaller<WorkerApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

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
