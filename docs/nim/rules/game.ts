import * as z from "zod/mini";
import type { Game, Seat } from "#engine/game.ts";
import { accept, refuse } from "#engine/result.ts";

export type Pile = { readonly left: number; readonly turn: Seat };

export const game: Game<null, Pile, number, Pile> = {
  id: "nim",
  version: 1,
  options: z.null(),
  move: z.literal([1, 2, 3]),
  setup: () => ({ left: 13, turn: 0 }),
  play: ({ left, turn }, seat, taken) => {
    if (left === 0) return refuse("game-over");
    if (seat !== turn) return refuse("not-your-turn");
    return accept({ left: Math.max(0, left - taken), turn: 1 - turn });
  },
  view: ({ left, turn }) => ({ left, turn }),
  waitingFor: ({ left, turn }) => (left > 0 ? [turn] : []),
  outcome: ({ left, turn }) => (left > 0 ? undefined : { winners: [1 - turn] }),
};
