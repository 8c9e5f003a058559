import type { Decision } from "#engine/bot.ts";
import { type Cursor, Random } from "#engine/random.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { type Advice, advise, randomFor } from "./advice.ts";
import { standInBot } from "./medium.ts";
import { findBot } from "./roster.ts";

/** What the bots' worker exposes. Arguments and results must be plain data. */
export const workerApi = {
  decide(name: string, view: View, cursor: Cursor): Promise<Decision<Move>> {
    // A saved game may name a character that has since been removed.
    const bot = findBot(name) ?? standInBot;
    // A bot thinks only briefly, so it is never aborted. An unwanted move is simply dropped.
    return bot(view, new Random(cursor), new AbortController().signal);
  },

  advise(view: View): Advice {
    return advise(view, randomFor(view));
  },
};

export type WorkerApi = typeof workerApi;
