import { useMemo, useSyncExternalStore } from "react";
import type { MovesAhead, RoomControls } from "#engine/room/client.ts";

/**
 * The view after the viewer's own move, as far as they can know it before the room answers.
 * It gives `undefined` if they can know nothing, or if the move would be refused.
 */
export type Expect<View, Move> = (view: View, move: Move) => View | undefined;

/**
 * The room's view, with the unanswered moves of `controls.playAhead` already made in it. They are
 * put back if one is refused or the connection drops. `expect` must be the same on every render.
 */
export function useExpectedView<View, Move>(
  { subscribe, getAhead }: Pick<RoomControls<Move>, "subscribe" | "getAhead">,
  confirmed: View,
  expect: Expect<View, Move>,
): View {
  const ahead = useSyncExternalStore(subscribe, getAhead) as MovesAhead<View, Move> | undefined;
  return useMemo(() => ahead && viewAfter(ahead, expect), [ahead, expect]) ?? confirmed;
}

/** Stops at the first move whose outcome is not known. */
function viewAfter<View, Move>(
  { view, moves }: MovesAhead<View, Move>,
  expect: Expect<View, Move>,
): View | undefined {
  let expected: View | undefined;
  for (const move of moves) {
    const next = expect(expected ?? view, move);
    if (next === undefined) break;
    expected = next;
  }
  return expected;
}
