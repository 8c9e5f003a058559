import type { Seat } from "#engine/game.ts";
import { hasLaidDown } from "../../rules/turn.ts";
import type { View } from "../../rules/view.ts";
import { rivalsOf } from "../memory.ts";

/** The turns that a Skip gains by going now, when the round may not leave another chance. */
const URGENT = 1;
/** Earlier, a lost turn is worth the same at any time, and a kept Skip only crowds the hand. */
const SOONER = 0.05;
const NEARLY_DOWN = 1;

/** How much more a seat needs stopping, in turns. */
const THREAT = { phaseBehindLeader: -0.1, down: 0.1, lastCard: 0.4, harmless: -0.5 } as const;

/**
 * The turns gained by throwing a Skip now rather than the best other card. Early in a round it is
 * less than none for anyone but the leader, so the Skip is kept until the leader can be named.
 */
export function skipGain(view: View, target: Seat | undefined, missing: number): number {
  // Nobody can use it, so it is the safest discard that there is.
  if (target === undefined) return URGENT;
  const isLate = missing <= NEARLY_DOWN || view.laid.flat().length > 0;
  return (isLate ? URGENT : SOONER) + threatOf(view, target);
}

function threatOf(view: View, seat: Seat): number {
  const { players, turn, keepScore } = view;
  const phasesOf = (each: Seat): number => players[each]?.completed ?? 0;
  const behind = Math.max(...rivalsOf(view).map(phasesOf)) - phasesOf(seat);
  const standing = THREAT.phaseBehindLeader * behind;
  if (!hasLaidDown(view, seat)) return standing;
  // Without a score, their going out cannot hurt a bot that is down too.
  if (hasLaidDown(view, turn.seat) && !keepScore) return standing + THREAT.harmless;
  return standing + THREAT.down + THREAT.lastCard / (players[seat]?.handSize ?? 1);
}
