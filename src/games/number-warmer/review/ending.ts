import type { View } from "../rules/game.ts";

/** A finished game, whose secrets are out. */
export type Ending = View & Required<Pick<View, "revealed">>;

export function hasEnded(view: View): view is Ending {
  return view.revealed !== undefined;
}
