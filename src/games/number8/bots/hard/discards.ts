import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, penalty } from "../../rules/cards.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { type Choice, skipChoices, throwChoices } from "../choice.ts";
import { receiverOf, rivalsOf } from "../memory.ts";
import type { Race } from "./race.ts";
import { hitsOn, type TableEstimate } from "./table-estimate.ts";

/** Handing a rival a hit costs this much more in play than the race makes it. */
const FEEDING_A_HIT = 1.5;
/** Under Keep score, the turns that a penalty point is worth before and after anyone lays down. */
const POINT = { early: 0.01, late: 0.06 } as const;
/** The most turns that it will give up on another discard so as to keep a Skip. */
const KEEPING_A_SKIP = 0.5;
/** The most turns that a better target is worth waiting for. It is less than a card of its phase. */
const BETTER_TARGET = 1.5;
/** Early in a round there is no hurry, and the only gain is the place that it frees in the hand. */
const SOONER = 0.05;
/** The turns gained by throwing a Skip late in a round, when there may be no other chance. */
const URGENT = 1;
/**
 * The turns lost for each seat that a Skip waits before it bites. Meanwhile it shields its target
 * from the others' Skips, which may then come to the bot.
 */
const EACH_SEAT_LATER = 0.25;
/** A phase that lacks no more cards than this may be laid down next turn. */
const NEARLY_DOWN = 1;

/** What Hard has worked out about a turn. */
export interface Situation {
  readonly view: View;
  readonly estimate: TableEstimate;
  readonly race: Race;
}

/** Every discard, costed. `turnsWithout` says how long the bot's own hand would then take. */
export function discardChoices(
  situation: Situation,
  turnsWithout: (card: Card) => number,
): Choice[] {
  const { view } = situation;
  const feeding = costOfFeeding(situation);
  const point = view.keepScore ? POINT[isAnyoneDown(view) ? "late" : "early"] : 0;
  const throws = throwChoices(
    view,
    (card) => turnsWithout(card) + feeding(card) - point * penalty(card),
  );
  const skip = view.hand.find(({ kind }) => kind === "skip");
  if (!skip) return throws;
  const otherwise = Math.min(
    turnsWithout(skip) + KEEPING_A_SKIP,
    ...throws.map(({ cost }) => cost),
  );
  const gainOf = gainOfSkipping(situation);
  return [...skipChoices(view, (target) => otherwise - gainOf(target)), ...throws];
}

/** What a discard costs by its help to the player who can take it. */
function costOfFeeding({ view, estimate, race }: Situation): (card: Card) => number {
  const seat = receiverOf(view);
  if (seat === undefined) return () => 0;
  const hand = estimate.hands.get(seat);
  if (hand) {
    const turn = race.gainOfDelaying(seat);
    return (card) => (isNumbered(card) ? turn * (hand.saves[hand.matcher.bucketOf(card)] ?? 0) : 0);
  }
  const hit = FEEDING_A_HIT * race.costOfFeeding(seat);
  const hits = hitsOn(hittable(view, seat));
  return (card) => (hits(card) ? hit : 0);
}

/**
 * The turns gained by throwing a Skip now rather than the best other card. Early in a round it is
 * negative for anyone but the best target, so the Skip is kept until that one can be named.
 */
function gainOfSkipping({ view, race }: Situation): (target?: Seat) => number {
  const { turnsSkipped } = rulesUnder(view.twist);
  const gains = new Map(
    rivalsOf(view).map((seat, place) => [
      seat,
      race.gainOfDelaying(seat, turnsSkipped) -
        (hasLaidDown(view, seat) ? 0 : EACH_SEAT_LATER * place),
    ]),
  );
  const gainOf = (seat: Seat): number => gains.get(seat) ?? 0;
  const bestOpen = Math.max(...view.turn.skipTargets.map(gainOf));
  const toBeat = Math.min(Math.max(...gains.values()), bestOpen + BETTER_TARGET);
  const isLate =
    isAnyoneDown(view) ||
    closestPlan(view.hand, phaseOf(view, view.turn.seat)).missing <= NEARLY_DOWN;
  // A Skip that names nobody is the safest discard that there is.
  return (target) =>
    target === undefined ? URGENT : (isLate ? URGENT : SOONER) + gainOf(target) - toBeat;
}

function isAnyoneDown(view: View): boolean {
  return view.order.some((seat) => hasLaidDown(view, seat));
}
