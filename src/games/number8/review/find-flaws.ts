// What a move gives away, judged from the view alone. Unlike Hard's costs, this covers every legal
// move, and each flaw is a fact of the position that the player can check.

import type { Seat } from "#engine/game.ts";
import { laysToWin } from "../bots/hard/table-estimate.ts";
import { recall, receiverOf, rivalsOf, unseenCards } from "../bots/memory.ts";
import { type Card, isNumbered, isWild, penalty, without } from "../rules/cards.ts";
import { cardsIn, extendGroup } from "../rules/groups.ts";
import { groupAt, mostHits, replaceGroup, spotsFor } from "../rules/hits.ts";
import type { Move, MoveOf } from "../rules/moves.ts";
import { hasLaidDown, hittable, mayTake } from "../rules/turn.ts";
import { rulesUnder } from "../rules/twists.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { costliestFirst, type Flaw, groupsLaid, totalCost } from "./flaw.ts";
import { helpfulAmong, missingFor, type Shedding, sheddingOf } from "./needs.ts";

/** Costs in turns, for what cannot be worked out from the odds of a draw. */
const COST = {
  missedWin: 50,
  missedOut: 8,
  /** What a Wild is worth beyond any other card that helps, since it fits every plan. */
  wild: 3,
  /** Throwing a Wild loses that, and hands the next player a card that they are sure to need. */
  wildThrown: 7,
  /** Leaving the phase in hand while a rival could go out, and before any can. */
  missedLay: { late: 6, early: 2 },
  /** Passing the card that completes the phase, when the round may end before another comes. */
  lateChance: 3,
  wastedTurn: 1,
  fedSet: 1,
  /** A rival who is down with one card. It is divided by the cards that they hold. */
  lastCard: 4,
  /** For each phase that the last phase's player is ahead of the one skipped. */
  phaseAhead: 0.75,
  penaltyPoint: 0.2,
} as const;

/** No wait counts for more, since the round would end first. */
const LONGEST_WAIT = 6;

/** `move` must be legal for the player whose turn it is. */
export function flawsOf(view: View, move: Move): Flaw[] {
  switch (move.type) {
    case "draw":
      return drawFlaws(view, move);
    case "lay":
    case "hit":
      return sheddingFlaws(view, move);
    case "discard":
      return discardFlaws(view, move);
    default:
      return [];
  }
}

function drawFlaws(view: View, { from }: MoveOf<"draw">): Flaw[] {
  const card = view.discards.at(-1);
  if (!card || !mayTake(card, view.twist)) return [];
  const shedding = sheddingOf(view);
  // A hand that will win or go out whatever it draws cannot draw badly.
  if (shedding && (laysToWin(view, view.turn.seat) || stuckIn(shedding) === 0)) return [];
  const weight = shedding ? stakesOf(view) : 1;
  const helps = helpfulAmong([card], view).length > 0;
  if (from === "discard") {
    const opensMore = outsOf(view, [...view.hand, card]) > outsOf(view, view.hand);
    const cost = weight * COST.wastedTurn;
    return helps || opensMore ? [] : [{ fact: { code: "took-useless", card }, cost }];
  }
  if (!helps) return [];
  // The draw that was made in its place is the first turn of the wait.
  const wait = weight * (waitOf(view, view.hand) - 1);
  const completes = !shedding && sheddingOf(view, [...view.hand, card]) !== undefined;
  const cost = completes && isLate(view) ? wait + COST.lateChance : wait;
  if (isWild(card)) return [{ fact: { code: "passed-wild" }, cost: cost + weight * COST.wild }];
  return [{ fact: { code: shedding ? "passed-hit" : "passed-help", card }, cost }];
}

/** A lay-down or a hit is judged by what it leaves possible, so the order of hits costs nothing. */
function sheddingFlaws(view: View, move: MoveOf<"lay" | "hit">): Flaw[] {
  if (move.type === "lay" && laysToWin(view, view.turn.seat)) return [];
  const best = sheddingOf(view);
  const after = sheddingAfter(view, move);
  if (!best || !after) return [];
  const count = stuckIn(after) - stuckIn(best);
  if (count <= 0 || goesOut(after)) return [];
  if (goesOut(best)) return [missedOut(view)];
  const cost = stakesOf(view) * count * waitOf(view, view.hand);
  return [{ fact: { code: "stranded", count }, cost }];
}

function sheddingAfter(view: View, move: MoveOf<"lay" | "hit">): Shedding | undefined {
  const { hand, turn } = view;
  const table = hittable(view, turn.seat);
  if (move.type === "lay") {
    const groups = groupsLaid(view, move);
    return { hand: without(hand, cardsIn(groups)), table: table.with(turn.seat, groups) };
  }
  const card = hand.find(({ id }) => id === move.card);
  const group = groupAt(table, move);
  const longer = card && group && extendGroup(group, card, move.end);
  if (!card || !longer?.ok) return undefined;
  return { hand: without(hand, [card]), table: replaceGroup(table, move, longer.value) };
}

function discardFlaws(view: View, move: MoveOf<"discard">): Flaw[] {
  const { hand, turn } = view;
  const card = hand.find(({ id }) => id === move.card);
  if (!card || hand.length === 1) return [];
  const shedding = sheddingOf(view);
  if (shedding && laysToWin(view, turn.seat)) {
    return [{ fact: { code: "missed-win" }, cost: COST.missedWin }];
  }
  const flaws = hasLaidDown(view, turn.seat) ? hitFlaws(view, card) : phaseFlaws(view, card);
  if (shedding && goesOut(shedding)) return [missedOut(view, totalCost(flaws))];
  return [
    ...flaws,
    ...feedingFlaws(view, card),
    ...skipFlaws(view, card.kind === "skip" ? (move.target ?? turn.skipTargets[0]) : undefined),
  ];
}

/** For a player who has not laid down. */
function phaseFlaws(view: View, card: Card): Flaw[] {
  const { hand, turn } = view;
  const missingFrom = missingFor(phaseOf(view, turn.seat));
  const missing = missingFrom(hand);
  const kept = without(hand, [card]);
  const flaws: Flaw[] = [];
  if (missing === 0) {
    flaws.push({
      fact: { code: "missed-lay" },
      cost: COST.missedLay[isLate(view) ? "late" : "early"],
    });
  }
  if (isWild(card)) {
    flaws.push({ fact: { code: "threw-wild" }, cost: waitOf(view, kept) + COST.wildThrown });
  } else if (missingFrom(kept) > missing) {
    flaws.push({ fact: { code: "threw-needed", card }, cost: waitOf(view, kept) });
  } else if (missing > 0) {
    const others = hand.map((each) => without(hand, [each]));
    const asClose = others.filter((other) => missingFrom(other) === missing);
    const most = Math.max(...asClose.map((other) => outsOf(view, other)));
    const count = outsOf(view, kept);
    const cost = waitFor(view, count) - waitFor(view, most);
    if (count < most) flaws.push({ fact: { code: "narrowed", count, most }, cost });
  }
  return flaws;
}

/** For a player who is down, and ends the turn with hits still open. */
function hitFlaws(view: View, card: Card): Flaw[] {
  const { hand, turn, keepScore } = view;
  const table = hittable(view, turn.seat);
  const kept = without(hand, [card]);
  const keptHits = mostHits(kept, table);
  if (keptHits.length < mostHits(hand, table).length) {
    const cost = stakesOf(view) * waitOf(view, kept);
    return isWild(card)
      ? [{ fact: { code: "threw-wild" }, cost: cost + stakesOf(view) * COST.wildThrown }]
      : [{ fact: { code: "threw-hit", card }, cost }];
  }
  // A hit that is put off can be made later. It costs only if a rival can end the round or take
  // its place on a run first.
  const [first] = keptHits;
  if (!first || !isLate(view)) return [];
  const points = keptHits.reduce((sum, hit) => sum + penalty(hit.card), 0);
  const fitsOnlyRuns = spotsFor(first.card, table).every(
    (spot) => groupAt(table, spot)?.kind === "run",
  );
  const cost = keepScore
    ? Math.min(LONGEST_WAIT, COST.penaltyPoint * points)
    : stakesOf(view) * COST.wastedTurn * Number(fitsOnlyRuns && isNumbered(first.card));
  return [{ fact: { code: "kept-hit", card: first.card }, cost }];
}

function feedingFlaws(view: View, card: Card): Flaw[] {
  const seat = receiverOf(view);
  if (seat === undefined || !isNumbered(card)) return [];
  if (hasLaidDown(view, seat)) {
    const hits = spotsFor(card, hittable(view, seat)).length > 0;
    return hits ? [{ fact: { code: "fed-hit", card, seat }, cost: dangerFrom(view, seat) }] : [];
  }
  const collects =
    phaseOf(view, seat).every(({ kind }) => kind === "set") &&
    recall(view, seat).holds.some((each) => isNumbered(each) && each.number === card.number);
  return collects ? [{ fact: { code: "fed-set", card, seat }, cost: COST.fedSet }] : [];
}

/** `named` is the seat that the discard skips, if it skips any. */
function skipFlaws(view: View, named: Seat | undefined): Flaw[] {
  const { hand, turn, players, phases } = view;
  if (!hand.some(({ kind }) => kind === "skip")) return [];
  const phasesOf = (seat: Seat): number => players[seat]?.completed ?? 0;
  const stopped = named === undefined ? 0 : dangerFrom(view, named);
  const flaws = turn.skipTargets.flatMap((seat): Flaw[] => {
    const isOnLastPhase = phasesOf(seat) === phases.length - 1;
    const lead = named !== undefined && isOnLastPhase ? phasesOf(seat) - phasesOf(named) : 0;
    return [
      { fact: { code: "spared-out", seat }, cost: dangerFrom(view, seat) - stopped },
      { fact: { code: "spared-leader", seat }, cost: COST.phaseAhead * lead - stopped },
    ];
  });
  // One Skip stops only one player.
  return costliestFirst(flaws.filter(({ cost }) => cost > 0)).slice(0, 1);
}

/** `besides` is the cost of the move's lesser flaws, which would all have been avoided too. */
function missedOut(view: View, besides = 0): Flaw {
  return { fact: { code: "missed-out" }, cost: stakesOf(view) * COST.missedOut + besides };
}

/** How many cards would be left after every hit. */
function stuckIn({ hand, table }: Shedding): number {
  return hand.length - mostHits(hand, table).length;
}

/** The last card can be discarded. */
function goesOut(shedding: Shedding): boolean {
  return stuckIn(shedding) <= 1;
}

/** How many unseen cards would help a hand. */
function outsOf(view: View, hand: readonly Card[]): number {
  return helpfulAmong(unseenCards(view), view, hand).length;
}

/** The draws that it takes, on average, for one of so many unseen cards to come. */
function waitFor(view: View, outs: number): number {
  return Math.min(LONGEST_WAIT, (unseenCards(view).length + 1) / (outs + 1));
}

function waitOf(view: View, hand: readonly Card[]): number {
  return waitFor(view, outsOf(view, hand));
}

/** Whether a rival is down, so that the round could end at any turn. */
function isLate(view: View): boolean {
  return rivalsOf(view).some((seat) => hasLaidDown(view, seat));
}

/** How much going out matters, from 0 to 1. With no score, it only holds back those not yet down. */
function stakesOf(view: View): number {
  if (view.keepScore || rulesUnder(view.twist).outLeaps) return 1;
  return rivalsOf(view).every((seat) => hasLaidDown(view, seat)) ? 0.15 : 0.6;
}

/** What it costs to let a rival get one step nearer to going out. */
function dangerFrom(view: View, seat: Seat): number {
  const isSafe = hasLaidDown(view, view.turn.seat) && !view.keepScore;
  if (isSafe || !hasLaidDown(view, seat)) return 0;
  return COST.lastCard / (view.players[seat]?.handSize ?? 1);
}
