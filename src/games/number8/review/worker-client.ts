import { workerCaller } from "#engine/worker.ts";
import type { WorkerApi } from "./worker-api.ts";

export const callReviewWorker = workerCaller<WorkerApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
