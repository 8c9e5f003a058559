import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import { type Card, isNumbered, isWild, penalty } from "../../rules/cards.ts";
import { ENDS, nextAt } from "../../rules/groups.ts";
import type { Laid } from "../../rules/hits.ts";
import { closestPlan, type Want } from "../../rules/plans.ts";
import { hasLaidDown, hittable } from "../../rules/turn.ts";
import { rulesUnder } from "../../rules/twists.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { receiverOf, rivalsOf, unseenCards } from "../memory.ts";
import { certainly } from "./forecast.ts";
import { HandCounts, WILD } from "./hand-counts.ts";
import { estimateHand, FastRandom, type HandEstimate, type Progress } from "./hand-estimate.ts";
import { matcherFor } from "./phase-matcher.ts";

/**
 * The thinking budget: how many hands it samples for a rival. Whoever is offered its discard gets
 * most, divided by the number of rivals, since each matters less at a bigger table.
 */
const SAMPLES = { glance: 100, receiver: 3000 } as const;

/** What Hard infers about the hidden cards before it weighs its own choices. */
export interface TableEstimate {
  /** The hands of the rivals who have not laid down. */
  readonly hands: ReadonlyMap<Seat, HandEstimate>;
  /** For everyone who has not laid down, the bot too. */
  readonly progress: ReadonlyMap<Seat, Progress>;
  readonly odds: readonly CardOdds[];
}

/** How likely an unseen card is to be on offer in one turn. */
export interface CardOdds {
  readonly card: Card;
  /** As the top of the draw pile. Skips are left out, as each is worth about a second draw. */
  readonly deck: number;
  /** As the discard of the player before. */
  readonly pile: number;
}

export function estimateTable(view: View, random: Random): TableEstimate {
  const { seat, step } = view.turn;
  const unseen = unseenCards(view);
  const rivals = rivalsOf(view);
  const fast = new FastRandom(random);
  const receiver = step === "play" ? receiverOf(view) : undefined;
  const hands = new Map<Seat, HandEstimate>();
  for (const rival of rivals.filter((each) => !hasLaidDown(view, each))) {
    const samples = rival === receiver ? SAMPLES.receiver / rivals.length : SAMPLES.glance;
    hands.set(rival, estimateHand(view, rival, unseen, samples, fast));
  }
  const odds = oddsOf(view, unseen, hands);
  const progress = new Map<Seat, Progress>(hands);
  if (!hasLaidDown(view, seat)) progress.set(seat, ownProgress(view, odds));
  return { hands, progress, odds };
}

/** Whether a seat would win the game by laying down. */
export function laysToWin({ keepScore, players, phases }: View, seat: Seat): boolean {
  return !keepScore && players[seat]?.completed === phases.length - 1;
}

/** A test of whether a card hits, which is quick enough to ask of every unseen card. */
export function hitsOn(table: Laid): (card: Card) => boolean {
  const wants = new Set<Want>();
  for (const group of table.flat()) {
    if (group.kind !== "run") wants.add(group.kind === "set" ? group.number : group.colour);
    else for (const number of ENDS.flatMap((end) => nextAt(group, end) ?? [])) wants.add(number);
  }
  return (card) =>
    isNumbered(card)
      ? wants.has(card.number) || wants.has(card.colour)
      : isWild(card) && wants.size > 0;
}

export function chanceToDraw(odds: readonly CardOdds[], helps: (card: Card) => boolean): number {
  return odds.reduce((sum, { card, deck }) => (helps(card) ? sum + deck : sum), 0);
}

function ownProgress(view: View, odds: readonly CardOdds[]): Progress {
  const phase = phaseOf(view, view.turn.seat);
  const matcher = matcherFor(phase);
  const { missing, wanted } = matcher.fit(new HandCounts(matcher.bucketsOf(view.hand)));
  const helps = (card: Card): boolean =>
    ((wanted | (1 << WILD)) & (1 << matcher.bucketOf(card))) > 0;
  return {
    lacks: certainly(matcher.isWhole ? missing : closestPlan(view.hand, phase).missing),
    useful: chanceToDraw(odds, helps),
  };
}

/** A card is never taken to be surely in a hand, since the estimates are rough. */
const LEAST_IN_DECK = 0.01;
/** The share of discards that are spare cards now in the thrower's hand, rather than new draws. */
const FROM_HAND = 0.5;
/** Scales down the odds of discards. They are a guess, and plans that rely on them do worse. */
const PILE_WEIGHT = 0.4;

function oddsOf(view: View, unseen: readonly Card[], hands: TableEstimate["hands"]): CardOdds[] {
  const cards = unseen.filter(({ kind }) => kind !== "skip");
  const inDeck = shares(cards, (card) => {
    let held = 0;
    for (const { matcher, holds } of hands.values()) held += holds[matcher.bucketOf(card)] ?? 0;
    return Math.max(LEAST_IN_DECK, 1 - held);
  });

  const before = rivalsOf(view).at(-1) ?? view.turn.seat;
  const wouldHit = hitsOn(hasLaidDown(view, before) ? hittable(view, before) : []);
  const thrower = hands.get(before);
  const thrown = shares(cards, (card, i) => {
    if (!isNumbered(card) || wouldHit(card)) return 0;
    // Players shed their high cards first, score or no score.
    const preference = penalty(card);
    if (!thrower) return preference;
    const bucket = thrower.matcher.bucketOf(card);
    const fresh = (inDeck[i] ?? 0) * (1 - (thrower.wants[bucket] ?? 0));
    return preference * (FROM_HAND * (thrower.spares[bucket] ?? 0) + (1 - FROM_HAND) * fresh);
  });

  const trust = rulesUnder(view.twist).takes === "nothing" ? 0 : PILE_WEIGHT;
  return cards.map((card, i) => ({ card, deck: inDeck[i] ?? 0, pile: trust * (thrown[i] ?? 0) }));
}

/** Weights, scaled to add up to one. */
function shares(cards: readonly Card[], weigh: (card: Card, i: number) => number): number[] {
  const weights = cards.map(weigh);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / (total || 1));
}
