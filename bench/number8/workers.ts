import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { wrap } from "comlink";
import type { Match, MatchResult, playMatch } from "./match.ts";

/** Plays matches on every core. Each is seeded, so it makes no difference which core gets it. */
export async function playMatches(matches: readonly Match[]): Promise<Map<Match, MatchResult>> {
  const bar = new SingleBar(
    {
      stream: process.stderr,
      format: "{bar} {value}/{total} games, {eta_formatted} left",
      etaBuffer: 500,
      noTTYOutput: true,
      notTTYSchedule: 30_000,
    },
    Presets.shades_classic,
  );
  const workers = Array.from(
    { length: availableParallelism() },
    () => new Worker(new URL("./worker.ts", import.meta.url)),
  );
  const results = new Map<Match, MatchResult>();
  const queue = matches.values();

  async function drainQueue(worker: Worker): Promise<void> {
    const play = wrap<typeof playMatch>(worker);
    for (const match of queue) {
      results.set(match, await play(match));
      bar.increment(match.players.length);
    }
  }

  bar.start(matches.flatMap(({ players }) => players).length, 0);
  try {
    await Promise.race([Promise.all(workers.map(drainQueue)), ...workers.map(failureOf)]);
    return results;
  } finally {
    bar.stop();
    for (const worker of workers) worker.terminate();
  }
}

/** A worker that dies answers nothing, and would be waited on for ever. */
function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
  });
}
