import type { Random } from "#engine/random.ts";
import { type Card, isWild, without } from "../../rules/cards.ts";
import { layMove } from "../../rules/moves.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { termsOf } from "../../rules/twists.ts";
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
import { turnsToShed } from "./going-out.ts";
import { paysToWait, quickestLayDown } from "./laying.ts";
import { LookAhead } from "./look-ahead.ts";
import { hasteOf, type Outlook, survey, tollOf } from "./outlook.ts";
import { patternFor } from "./pattern.ts";
import { skipGain } from "./skips.ts";
import { Tally } from "./tally.ts";

/** The turns that a card is worth when there is no doubt about it. */
const PLAINLY = 3;
/** How far the look-ahead is trusted when it follows only some of a phase's groups. */
const PARTLY = 0.2;
/** The most turns that it will give up on another discard so as to keep a Skip. */
const SKIP_ROOM = 0.5;

/**
 * Reads the next player's hand, looks ahead over the cards that could come, and prices each move
 * in turns: its own wait, and the wait that it would spare the next player.
 */
export function thinkHard(view: View, random: Random): Choice[] {
  const { seat, step } = view.turn;
  if (hasLaidDown(view, seat)) return afterLayingDown(view, random);
  if (step === "draw") return drawChoices(view, (top) => gainOfTaking(view, top, random));
  return layOrThrow(view, survey(view, random));
}

function afterLayingDown(view: View, random: Random): Choice[] {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  if (turn.step === "draw") {
    return drawChoices(view, (top) => (wouldHit(top, hand, table) ? PLAINLY : -PLAINLY));
  }
  return shedChoices(view, table, () => {
    const outlook = survey(view, random);
    const turnsWithout = (card: Card): number =>
      turnsToShed(without(hand, [card]), table, outlook.chances);
    return discards(view, outlook, 0, turnsWithout);
  });
}

function gainOfTaking(view: View, top: Card, random: Random): number {
  if (isWild(top)) return PLAINLY;
  const phase = phaseOf(view, view.turn.seat);
  if (!patternFor(phase).isWhole) {
    const filled = (hand: readonly Card[]): number => closestPlan(hand, phase).numbered;
    return filled([...view.hand, top]) > filled(view.hand) ? PLAINLY : -PLAINLY;
  }
  const look = lookAhead(view, survey(view, random));
  return look.turnsAfterDrawing() - look.turnsAfterTaking(top);
}

function layOrThrow(view: View, outlook: Outlook): Choice[] {
  const phase = phaseOf(view, view.turn.seat);
  const { isWhole } = patternFor(phase);
  const look = lookAhead(view, outlook);
  const lay = look.missing === 0 ? quickestLayDown(view, outlook.chances) : undefined;
  if (lay && !(isWhole && paysToWait(view, lay, outlook, look))) {
    return [{ move: layMove(lay.groups.map(({ cards }) => cards)), cost: 0 }];
  }
  if (isWhole) {
    return discards(view, outlook, look.missing, (card) => look.turnsAfterThrowing(card));
  }

  const plan = closestPlan(view.hand, phase);
  const turnsWithout = (card: Card): number =>
    PARTLY * look.turnsAfterThrowing(card) + (uses(plan, card) ? 2 * PLAINLY : 0);
  return discards(view, outlook, plan.missing, turnsWithout);
}

function lookAhead(view: View, outlook: Outlook): LookAhead {
  const pattern = patternFor(phaseOf(view, view.turn.seat));
  const turnsToLay = pattern.roughTurns(pattern.fit(new Tally(pattern.lanesOf(view.hand))));
  const haste = hasteOf(view, outlook, turnsToLay);
  const { handSize } = termsOf(view.twist);
  return new LookAhead({ pattern, haste, handSize }, view.hand, outlook.chances);
}

function discards(
  view: View,
  outlook: Outlook,
  missing: number,
  turnsWithout: (card: Card) => number,
): Choice[] {
  const throws = throwChoices(view, (card) => turnsWithout(card) + tollOf(view, outlook, card));
  const skip = view.hand.find(({ kind }) => kind === "skip");
  if (!skip) return throws;
  const otherwise = Math.min(turnsWithout(skip) + SKIP_ROOM, ...throws.map(({ cost }) => cost));
  return [...skipChoices(view, (target) => otherwise - skipGain(view, target, missing)), ...throws];
}
