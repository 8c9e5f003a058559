import type { RoomControls } from "#engine/room/client.ts";
import { useExpectedView } from "#web/room/useExpectedView.ts";
import { expectedView, foresee } from "../../rules/expected-view.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";

/**
 * A view and controls for a table that does not wait for its room. The player's own move shows at
 * once, and one that they can see is against the rules is refused without asking.
 */
export function useMovesAhead(
  controls: RoomControls<Move>,
  confirmed: View,
): { readonly view: View; readonly controls: RoomControls<Move> } {
  const view = useExpectedView(controls, confirmed, expectedView);
  const play: RoomControls<Move>["play"] = async (move) => {
    const foreseen = foresee(view, move);
    return foreseen?.ok === false ? foreseen : controls.playAhead(move);
  };
  return { view, controls: { ...controls, play } };
}
