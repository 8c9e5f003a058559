// Luck is what a player got, less what they could expect, counted in good cards. Each deal and each
// blind draw is set against all that it could have been, so luck averages zero however anyone plays.

import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import { matcherFor } from "../bots/hard/phase-matcher.ts";
import { type Card, isWild, PACK, without } from "../rules/cards.ts";
import { type Phase, phaseKey } from "../rules/phases.ts";
import type { State } from "../rules/state.ts";
import { rulesUnder } from "../rules/twists.ts";
import { makeView, phaseOf } from "../rules/view.ts";
import { helpfulAmong, missingFor } from "./needs.ts";
import type { PlayedRound } from "./rounds.ts";
import { type Luck, type RoundLuck, sumOf, type Tally } from "./tally.ts";

export function luckOf(round: PlayedRound): RoundLuck {
  const { roundNumber, standings, round: dealt } = round.deal;
  return {
    roundNumber,
    winner: round.winner,
    seats: standings.map((_, seat) =>
      dealt.order.includes(seat) ? luckOfSeat(round, seat) : undefined,
    ),
  };
}

function luckOfSeat({ deal, moves }: PlayedRound, seat: Seat): Luck {
  const draws = moves
    .filter(({ move, ...by }) => by.seat === seat && move.type === "draw" && move.from === "deck")
    .map(({ before }) => luckOfDraw(before));
  return sumOf([luckOfDeal(deal, seat), ...draws]);
}

const NOTHING: Tally = { got: 0, expected: 0 };

/** The top card could as well have been any other in the draw pile, refilled or not. */
function luckOfDraw(state: State): Luck {
  const { deck, turn } = state.round;
  const tally = (good: readonly Card[]): Tally => ({
    got: Number(good[0] === deck[0]),
    expected: good.length / deck.length,
  });
  return {
    deals: 0,
    handsBeaten: 0,
    missing: NOTHING,
    draws: 1,
    helpful: tally(helpfulAmong(deck, makeView(state, turn.seat))),
    wilds: tally(deck.filter(isWild)),
  };
}

function luckOfDeal(state: State, seat: Seat): Luck {
  const { hands, order, twist } = state.round;
  const { handSize, wildEach } = rulesUnder(twist);
  const dealing = { handSize, wildsSetAside: wildEach ? order.length : 0 };
  const phase = phaseOf(makeView(state), seat);
  const own = rate(hands[seat] ?? [], missingFor(phase));
  const others = ratingsOfDeals(phase, dealing);
  const mean = (measure: (other: Rating) => number): number =>
    others.reduce((sum, other) => sum + measure(other), 0) / others.length;
  return {
    deals: 1,
    handsBeaten: mean((other) => winShare(own, other)),
    missing: { got: own.missing, expected: mean(({ missing }) => missing) },
    draws: 0,
    helpful: NOTHING,
    wilds: { got: own.wilds, expected: mean(({ wilds }) => wilds) },
  };
}

interface Rating {
  readonly missing: number;
  readonly wilds: number;
}

function rate(hand: readonly Card[], missingFrom: (hand: readonly Card[]) => number): Rating {
  return { missing: missingFrom(hand), wilds: hand.filter(isWild).length };
}

/** The hand that lacks fewer cards is better, then the one with more Wilds. A tie counts half. */
function winShare(one: Rating, other: Rating): number {
  return (1 + Math.sign(other.missing - one.missing || one.wilds - other.wilds)) / 2;
}

interface Dealing {
  readonly handSize: number;
  /** Where every hand is promised a Wild, how many hands there are. */
  readonly wildsSetAside: number;
}

/** Each shuffle gives about ten hands. A phase that the fast matcher cannot judge gets fewer. */
const SHUFFLES = { fast: 1000, slow: 100 } as const;
const SAMPLING_SEED = hashText("other deals");

const ratingsByDeal = new Map<string, readonly Rating[]>();

/** A sample of the hands that could have been dealt. It is the same on every device. */
function ratingsOfDeals(phase: Phase, dealing: Dealing): readonly Rating[] {
  const key = JSON.stringify([phaseKey(phase), dealing]);
  const missingFrom = missingFor(phase);
  const ratings =
    ratingsByDeal.get(key) ??
    sampleHands(dealing, SHUFFLES[matcherFor(phase).isWhole ? "fast" : "slow"]).map((hand) =>
      rate(hand, missingFrom),
    );
  ratingsByDeal.set(key, ratings);
  return ratings;
}

function sampleHands({ handSize, wildsSetAside }: Dealing, shuffles: number): Card[][] {
  const random = new Random({ seed: SAMPLING_SEED });
  const setAside = PACK.filter(isWild).slice(0, wildsSetAside);
  const rest = without(PACK, setAside);
  const promised = setAside.slice(0, 1);
  const size = handSize - promised.length;
  return Array.from({ length: shuffles }, () => random.shuffle(rest)).flatMap((pack) =>
    Array.from({ length: Math.floor(pack.length / size) }, (_, hand) => [
      ...promised,
      ...pack.slice(hand * size, (hand + 1) * size),
    ]),
  );
}
