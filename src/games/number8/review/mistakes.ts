import type { Seat } from "#engine/game.ts";
import { type Advice, randomFor, reasonFor } from "../bots/advice.ts";
import { type Choice, cheapest } from "../bots/choice.ts";
import { thinkHard } from "../bots/hard/hard.ts";
import type { Move } from "../rules/moves.ts";
import { makeView, type View } from "../rules/view.ts";
import { flawsOf } from "./find-flaws.ts";
import { costliestFirst, type Flaw, totalCost } from "./flaw.ts";
import type { PlayedRound } from "./rounds.ts";

export interface Mistake extends Flaw {
  /** All that the player could see. */
  readonly view: View;
  readonly move: Move;
  readonly advice: Advice;
}

/** How one player played one round. */
export interface RoundPlay {
  readonly roundNumber: number;
  /** The moves that they made themselves. */
  readonly moves: number;
  readonly mistakes: readonly Mistake[];
}

/** A move that costs less than a turn is not worth a word. */
const LEAST_COST = 1;
/** Hard sees no real difference between choices whose costs are this close. */
const AS_GOOD = 0.15;

export function playOf({ deal, moves }: PlayedRound, seat: Seat): RoundPlay {
  const own = moves.filter((each) => each.seat === seat && !each.isStandIn);
  return {
    roundNumber: deal.roundNumber,
    moves: own.length,
    mistakes: own.flatMap(({ before, move }) => judge(makeView(before, seat), move) ?? []),
  };
}

/**
 * A move is a mistake only if it has a flaw that can be stated, and Hard, who weighs more, both
 * avoids that flaw and finds the move worse. Hard is slow, so it is asked only about flawed moves.
 */
export function judge(view: View, move: Move): Mistake | undefined {
  const flaws = flawsOf(view, move);
  if (totalCost(flaws) < LEAST_COST) return undefined;

  const choices = thinkHard(view, randomFor(view));
  const best = cheapest(choices);
  if (costAmong(choices, view, move) - best.cost <= AS_GOOD) return undefined;

  const unavoided = flawsOf(view, best.move);
  const cost = totalCost(flaws) - totalCost(unavoided);
  const [worst] = costliestFirst(flaws).filter(
    ({ fact }) => !unavoided.some((flaw) => flaw.fact.code === fact.code),
  );
  if (!worst || Math.min(cost, worst.cost) < LEAST_COST) return undefined;
  const advice = { move: best.move, reason: reasonFor(view, best.move) };
  return { fact: worst.fact, cost, view, move, advice };
}

/** Hard's cost for a move. It is infinite for one that Hard would not even consider. */
function costAmong(choices: readonly Choice[], view: View, move: Move): number {
  const same = choices.filter((choice) => effectOf(view, choice.move) === effectOf(view, move));
  return Math.min(...same.map(({ cost }) => cost));
}

/** Equal for moves that differ only in which copy of a card they use, or in naming the only target. */
function effectOf({ hand, turn }: View, move: Move): string {
  if (move.type !== "discard") return JSON.stringify(move);
  const card = hand.find(({ id }) => id === move.card);
  if (card?.kind === "number") return `${card.colour} ${card.number}`;
  return card?.kind === "skip" ? `skip ${move.target ?? turn.skipTargets[0]}` : "wild";
}
