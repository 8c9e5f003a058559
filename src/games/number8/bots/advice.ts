import type { Random } from "#engine/random.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { chooseMove } from "./competent.ts";
import { type Reason, reasonFor } from "./reasons.ts";

export type { Reason };

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

/** Hard's move, with no habit, for the seat whose turn it is. */
export function advise(view: View, _random: Random): Advice {
  const move = chooseMove(view);
  return { move, reason: reasonFor(view, move) };
}
