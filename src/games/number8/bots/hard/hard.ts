import type { Random } from "#engine/random.ts";
import { type Card, isWild, without } from "../../rules/cards.ts";
import { layMove } from "../../rules/moves.ts";
import { closestPlan } from "../../rules/plans.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { type Choice, drawChoices, uses, wouldHit } from "../choice.ts";
import { discardChoices, type Situation } from "./discards.ts";
import { paysToWait, quickestLayDown, turnsToShed } from "./going-out.ts";
import { LookAhead } from "./look-ahead.ts";
import { matcherFor } from "./phase-matcher.ts";
import { Race } from "./race.ts";
import { sheddingChoices } from "./shedding.ts";
import { estimateTable, hitsOn } from "./table-estimate.ts";

/** The gain, in turns, of a card that is clearly useful. */
const CLEAR_GAIN = 3;
/** The weight of the look-ahead when it covers only some of a phase's groups. */
const PARTIAL_WEIGHT = 0.2;
/** About how many cards a turn sheds, once a player is down. */
const CARDS_A_TURN = 0.4;
/** A card that fits a rival's group counts as this much of a card shed, since the table changes. */
const WILL_HIT = 0.6;
/** Even when going out gains nothing, it breaks ties. */
const LEAST_URGENCY = 0.01;

/**
 * Estimates the rivals' hands, looks ahead over the cards that could come, and gives each move a
 * cost in turns: the bot's own wait, plus what the move does for the others in the `Race`.
 */
export function thinkHard(view: View, random: Random): Choice[] {
  const { seat, step } = view.turn;
  if (hasLaidDown(view, seat)) return afterLayingDown(view, random);
  if (step === "draw") return drawChoices(view, (top) => gainOfTaking(view, top, random));
  return layOrThrow(situationOf(view, random));
}

function afterLayingDown(view: View, random: Random): Choice[] {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  if (turn.step === "draw") {
    return drawChoices(view, (top) => (wouldHit(top, hand, table) ? CLEAR_GAIN : -CLEAR_GAIN));
  }
  return sheddingChoices(view, () => {
    const situation = situationOf(view, random);
    const { odds } = situation.estimate;
    return discardChoices(situation, (card) => turnsToShed(without(hand, [card]), table, odds));
  });
}

function gainOfTaking(view: View, top: Card, random: Random): number {
  if (isWild(top)) return CLEAR_GAIN;
  const phase = phaseOf(view, view.turn.seat);
  if (!matcherFor(phase).isWhole) {
    const filled = (hand: readonly Card[]): number => closestPlan(hand, phase).numbered;
    return filled([...view.hand, top]) > filled(view.hand) ? CLEAR_GAIN : -CLEAR_GAIN;
  }
  const lookAhead = makeLookAhead(situationOf(view, random));
  return lookAhead.turnsAfterDrawing() - lookAhead.turnsAfterTaking(top);
}

function layOrThrow(situation: Situation): Choice[] {
  const { view, estimate, race } = situation;
  const phase = phaseOf(view, view.turn.seat);
  const { isWhole } = matcherFor(phase);
  const lookAhead = makeLookAhead(situation);
  const lay = lookAhead.missing === 0 ? quickestLayDown(view, estimate.odds) : undefined;
  if (lay && !(isWhole && paysToWait(view, lay, estimate, lookAhead))) {
    return [{ move: layMove(lay.groups.map(({ cards }) => cards)), cost: 0 }];
  }
  if (isWhole) {
    // The look-ahead knows only of the bot's own groups.
    const hits = hitsOn(hittable(view, view.turn.seat));
    const keepingHit = WILL_HIT * Math.min(1, race.gainOfShedding());
    return discardChoices(
      situation,
      (card) => lookAhead.turnsAfterThrowing(card) + (hits(card) ? keepingHit : 0),
    );
  }

  const plan = closestPlan(view.hand, phase);
  const turnsWithout = (card: Card): number =>
    PARTIAL_WEIGHT * lookAhead.turnsAfterThrowing(card) + (uses(plan, card) ? 2 * CLEAR_GAIN : 0);
  return discardChoices(situation, turnsWithout);
}

function situationOf(view: View, random: Random): Situation {
  const estimate = estimateTable(view, random);
  return { view, estimate, race: new Race(view, estimate) };
}

function makeLookAhead({ view, estimate, race }: Situation): LookAhead {
  const matcher = matcherFor(phaseOf(view, view.turn.seat));
  const urgency = Math.min(1, Math.max(LEAST_URGENCY, CARDS_A_TURN * race.gainOfShedding()));
  const { handSize } = rulesUnder(view.twist);
  return new LookAhead({ matcher, urgency, handSize }, view.hand, estimate.odds);
}
