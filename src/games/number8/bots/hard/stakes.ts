import type { Seat } from "#engine/game.ts";
import { rulesUnder } from "../../rules/twists.ts";
import type { View } from "../../rules/view.ts";

/** A seat's chance of winning is about in proportion to its phases to go, to this power. */
const STEEPNESS = -2.5;
/**
 * Added to the phases to go. Laying down the last phase all but settles the game, unless the table
 * keeps score, where finishing is only a part of winning.
 */
const STILL_TO_DO = { usually: 0.01, withScore: 1 } as const;

/** What a seat's round adds to the bot's chance of winning the game. A rival's are negative. */
export interface Stakes {
  readonly forLaying: number;
  readonly forGoingOut: number;
}

export function stakesOf(view: View, seat: Seat): Stakes {
  const forLaying = chanceToWin(view, seat, true) - chanceToWin(view, seat, false);
  return { forLaying, forGoingOut: isGoingOutRewarded(view) ? forLaying : 0 };
}

/** Going out earns a phase in the lottery, and about as much in points under Keep score. */
export function isGoingOutRewarded({ keepScore, twist }: View): boolean {
  return keepScore || rulesUnder(twist).outLeaps;
}

/** Most players lay down in most rounds, so the others are taken to, short of winning. */
function chanceToWin(view: View, seat: Seat, lays: boolean): number {
  const { keepScore, order, phases, players, turn } = view;
  const strengthOf = (each: Seat): number => {
    const toGo = Math.max(1, phases.length - (players[each]?.completed ?? 0));
    const after = each === seat ? toGo - Number(lays) : Math.max(1, toGo - 1);
    return (after + (keepScore ? STILL_TO_DO.withScore : STILL_TO_DO.usually)) ** STEEPNESS;
  };
  return strengthOf(turn.seat) / order.reduce((sum, each) => sum + strengthOf(each), 0);
}
