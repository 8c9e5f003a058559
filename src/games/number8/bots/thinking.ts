import type { Bot } from "#engine/bot.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Advice } from "./advice.ts";
import { askWorker } from "./worker-line.ts";

/** The bot of that name, thinking where it holds up neither a page nor a server's other tables. */
export function backgroundBot(name: string): Bot<View, Move> {
  return (view, random) => askWorker((thinker) => thinker.decide(name, view, random.cursor));
}

export function adviseInBackground(view: View): Promise<Advice> {
  return askWorker((thinker) => thinker.advise(view));
}

/** Starts the worker ahead of need. If that fails, the first question tries again. */
export function wakeBots(): void {
  void askWorker(async () => {});
}
