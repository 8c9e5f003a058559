import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { wrap } from "comlink";

/**
 * Plays matches on every core, in a worker whose `script` exposes the function that plays one. Each
 * is seeded, so it makes no difference which core gets it.
 */
export async function playOnEveryCore<Match, Result>(
  script: URL,
  matches: readonly Match[],
  gamesIn: (match: Match) => number,
): Promise<Map<Match, Result>> {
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
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(script));
  const results = new Map<Match, Result>();
  const queue = matches.values();

  async function drainQueue(worker: Worker): Promise<void> {
    const play = wrap(worker) as unknown as (match: Match) => Promise<Result>;
    for (const match of queue) {
      results.set(match, await play(match));
      bar.increment(gamesIn(match));
    }
  }

  bar.start(
    matches.reduce((games, match) => games + gamesIn(match), 0),
    0,
  );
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
