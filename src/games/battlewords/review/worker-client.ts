// Each of these rejects if the word list or the worker cannot be loaded.

import type { Journal } from "#engine/journal.ts";
import { workerCaller } from "#engine/worker.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { loadWords } from "../words/load-list.ts";
import type { Par, Review } from "./facts.ts";
import { reviewedList } from "./reviewable.ts";
import type { WorkerApi } from "./worker-api.ts";

const callWorker = workerCaller<WorkerApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export async function parInBackground([{ state }]: Journal<State, Move>): Promise<Par> {
  const list = await listOf(state);
  return callWorker((api) => api.par(state, list));
}

export async function reviewInBackground(journal: Journal<State, Move>): Promise<Review> {
  const list = await listOf(journal[0].state);
  return callWorker((api) => api.review(journal, list));
}

function listOf(opening: State): Promise<string[]> {
  const name = reviewedList(opening);
  if (!name) throw new Error("Only a board from a built-in list can be reviewed");
  return loadWords(name);
}
