import { type Remote, wrap } from "comlink";
import type { Thinker } from "./thinker.ts";

interface Line {
  readonly thinker: Remote<Thinker>;
  /** How to fail each question that has no answer yet. */
  readonly unanswered: Set<(error: Error) => void>;
}

let line: Line | undefined;

/** Asks the one worker of this page or server. If it fails, the next question starts another. */
export function askWorker<Answer>(
  ask: (thinker: Remote<Thinker>) => Promise<Answer>,
): Promise<Answer> {
  line ??= startWorker();
  const { thinker, unanswered } = line;
  return new Promise((resolve, reject) => {
    unanswered.add(reject);
    ask(thinker)
      .then(resolve, reject)
      .finally(() => unanswered.delete(reject));
  });
}

function startWorker(): Line {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const unanswered: Line["unanswered"] = new Set();
  worker.addEventListener("error", ({ message }) => {
    worker.terminate();
    line = undefined;
    for (const reject of unanswered) reject(new Error(`The bots' worker failed: ${message}`));
  });
  return { thinker: wrap<Thinker>(worker), unanswered };
}
