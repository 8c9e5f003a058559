import type { Random } from "#engine/random.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import { cheapest } from "./choice.ts";
import { thinkHard } from "./hard/hard.ts";
import { type Reason, reasonFor } from "./reasons.ts";

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

/** Hard's move, with no habit, for the seat whose turn it is. */
export function advise(view: View, random: Random): Advice {
  if (view.stage.kind !== "playing") return { move: { type: "ready" }, reason: { code: "ready" } };
  const { move } = cheapest(thinkHard(view, random));
  return { move, reason: reasonFor(view, move) };
}
