import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import { type Card, isWild, without } from "../../rules/cards.ts";
import { layMove } from "../../rules/moves.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import {
  type Choice,
  drawChoices,
  shedChoices,
  skipChoices,
  throwChoices,
  uses,
  wouldHit,
} from "../choice.ts";
import { rivalsOf } from "../memory.ts";
import { paysToWait, quickestLayDown, turnsToShed } from "./going-out.ts";
import { HandCounts } from "./hand-counts.ts";
import { LookAhead } from "./look-ahead.ts";
import { matcherFor } from "./phase-matcher.ts";
import { estimateTable, sideCostOf, type TableEstimate, urgencyOf } from "./table-estimate.ts";

/** The gain, in turns, of a card that is clearly useful. */
const CLEAR_GAIN = 3;
/** The weight of the look-ahead when it covers only some of a phase's groups. */
const PARTIAL_WEIGHT = 0.2;
/** The most turns that it will give up on another discard so as to keep a Skip. */
const KEEPING_A_SKIP = 0.5;

/**
 * Estimates the next player's hand, looks ahead over the cards that could come, and gives each move
 * a cost in turns: the bot's own wait, plus the wait that it would save the next player.
 */
export function thinkHard(view: View, random: Random): Choice[] {
  const { seat, step } = view.turn;
  if (hasLaidDown(view, seat)) return afterLayingDown(view, random);
  if (step === "draw") return drawChoices(view, (top) => gainOfTaking(view, top, random));
  return layOrThrow(view, estimateTable(view, random));
}

function afterLayingDown(view: View, random: Random): Choice[] {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  if (turn.step === "draw") {
    return drawChoices(view, (top) => (wouldHit(top, hand, table) ? CLEAR_GAIN : -CLEAR_GAIN));
  }
  return shedChoices(view, table, () => {
    const estimate = estimateTable(view, random);
    const turnsWithout = (card: Card): number =>
      turnsToShed(without(hand, [card]), table, estimate.odds);
    return discards(view, estimate, 0, turnsWithout);
  });
}

function gainOfTaking(view: View, top: Card, random: Random): number {
  if (isWild(top)) return CLEAR_GAIN;
  const phase = phaseOf(view, view.turn.seat);
  if (!matcherFor(phase).isWhole) {
    const filled = (hand: readonly Card[]): number => closestPlan(hand, phase).numbered;
    return filled([...view.hand, top]) > filled(view.hand) ? CLEAR_GAIN : -CLEAR_GAIN;
  }
  const lookAhead = makeLookAhead(view, estimateTable(view, random));
  return lookAhead.turnsAfterDrawing() - lookAhead.turnsAfterTaking(top);
}

function layOrThrow(view: View, estimate: TableEstimate): Choice[] {
  const phase = phaseOf(view, view.turn.seat);
  const { isWhole } = matcherFor(phase);
  const lookAhead = makeLookAhead(view, estimate);
  const lay = lookAhead.missing === 0 ? quickestLayDown(view, estimate.odds) : undefined;
  if (lay && !(isWhole && paysToWait(view, lay, estimate, lookAhead))) {
    return [{ move: layMove(lay.groups.map(({ cards }) => cards)), cost: 0 }];
  }
  if (isWhole) {
    return discards(view, estimate, lookAhead.missing, (card) =>
      lookAhead.turnsAfterThrowing(card),
    );
  }

  const plan = closestPlan(view.hand, phase);
  const turnsWithout = (card: Card): number =>
    PARTIAL_WEIGHT * lookAhead.turnsAfterThrowing(card) + (uses(plan, card) ? 2 * CLEAR_GAIN : 0);
  return discards(view, estimate, plan.missing, turnsWithout);
}

function makeLookAhead(view: View, estimate: TableEstimate): LookAhead {
  const matcher = matcherFor(phaseOf(view, view.turn.seat));
  const turnsToLay = matcher.roughTurns(matcher.fit(new HandCounts(matcher.bucketsOf(view.hand))));
  const urgency = urgencyOf(view, estimate, turnsToLay);
  const { handSize } = rulesUnder(view.twist);
  return new LookAhead({ matcher, urgency, handSize }, view.hand, estimate.odds);
}

function discards(
  view: View,
  estimate: TableEstimate,
  missing: number,
  turnsWithout: (card: Card) => number,
): Choice[] {
  const throws = throwChoices(
    view,
    (card) => turnsWithout(card) + sideCostOf(view, estimate, card),
  );
  const skip = view.hand.find(({ kind }) => kind === "skip");
  if (!skip) return throws;
  const otherwise = Math.min(
    turnsWithout(skip) + KEEPING_A_SKIP,
    ...throws.map(({ cost }) => cost),
  );
  return [...skipChoices(view, (target) => otherwise - skipGain(view, target, missing)), ...throws];
}

/** The turns gained by throwing a Skip late in a round, when there may be no other chance. */
const URGENT = 1;
/** Early in a round there is no hurry, and the only gain is the place that it frees in the hand. */
const SOONER = 0.05;
const NEARLY_DOWN = 1;

/** What makes one seat a better target than another, in turns. */
const THREAT = { phaseBehindLeader: -0.1, down: 0.1, lastCard: 0.4, harmless: -0.5 } as const;

/**
 * The turns gained by throwing a Skip now rather than the best other card. Early in a round it is
 * negative for anyone but the leader, so the Skip is kept until the leader can be named.
 */
function skipGain(view: View, target: Seat | undefined, missing: number): number {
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
