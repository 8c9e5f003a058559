import type { Seat } from "#engine/game.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { WEIGHT } from "./outlook.ts";

/** What a Skip gains now, in turns, once the round is near its end. */
const URGENT = 1;
/** Between two players a lost turn is worth the same at any time, so there is only a little to lose. */
const SOONER = 0.05;
/** A phase that lacks no more than this is about to need the Skip's place in the hand. */
const NEARLY_DOWN = 1;

/** The turns gained by throwing a Skip now rather than the best other card. */
export function skipGain(view: View, target: Seat | undefined, missing: number): number {
  // Nobody can use it, so it is the safest discard that there is.
  if (target === undefined) return URGENT;
  const isLate = missing <= NEARLY_DOWN || view.laid.flat().length > 0;
  if (isLate) return URGENT + threatOf(view, target);
  // At a bigger table it is kept until it is plain who most needs stopping.
  return view.order.length === 2 ? SOONER : threatOf(view, target) - WEIGHT.hold;
}

/** From about -0.5 to 0.5. */
function threatOf(view: View, seat: Seat): number {
  const { players, turn } = view;
  const { completed = 0, handSize = 1 } = players[seat] ?? {};
  const behindLeader =
    Math.max(...view.turn.skipTargets.map((each) => players[each]?.completed ?? 0)) - completed;
  const standing = -0.1 * behindLeader;
  if (!hasLaidDown(view, seat)) return standing;
  // Their going out hurts a bot that is not down yet. Without a score, it helps one that is.
  const hurts = view.keepScore || !hasLaidDown(view, turn.seat);
  return hurts ? standing + 0.1 + 0.4 / handSize : standing - 0.5;
}
