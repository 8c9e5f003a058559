import type { Card } from "../../rules/cards.ts";
import {
  BUCKET_COUNT,
  type Bucket,
  type BucketSet,
  HandCounts,
  lowestOf,
  sumOver,
  WILD,
} from "./hand-counts.ts";
import type { Fit, PhaseMatcher } from "./phase-matcher.ts";
import type { CardOdds } from "./table-estimate.ts";

/** An outcome is worth this fraction if it comes a turn later, since the round may end first. */
const DISCOUNT = 0.65;
/** How many useful draws ahead it looks. */
const DEPTH = 4;
/** A phase with more placings than any standard one is slow to match, so it gets less depth. */
const BROAD = 24;
const BROAD_DEPTH = 2;
/** The turns that it costs to throw a card that the phase needs, while it has one to spare. */
const SET_BACK = 3;
/** Stands for infinity: more turns than any hand is estimated to take. */
const NEVER = 1000;

export interface Goal {
  readonly matcher: PhaseMatcher;
  /** How many cards a hand holds between turns. */
  readonly handSize: number;
  /** From 0 to 1: the cost of a turn after laying down, relative to a turn before it. */
  readonly urgency: number;
}

/**
 * Estimates how many turns a hand will take, by expectimax over the cards that could come from
 * either pile. It assumes that every drawn card is kept, since a hand nearly always has a useless
 * one to throw. Internally, a hand's worth is `DISCOUNT` to the power of its turns.
 */
export class LookAhead {
  readonly #goal: Goal;
  readonly #hand: HandCounts;
  readonly #held: Int32Array;
  readonly #fit: Fit;
  readonly #depth: number;
  readonly #unseen = new Float64Array(BUCKET_COUNT);
  readonly #deck = new Float64Array(BUCKET_COUNT);
  readonly #pile = new Float64Array(BUCKET_COUNT);
  /** The chance that a turn offers a bucket, from either pile. */
  readonly #either = new Float64Array(BUCKET_COUNT);
  readonly #worths = new Map<number, number>();

  constructor(goal: Goal, hand: readonly Card[], odds: readonly CardOdds[]) {
    this.#goal = goal;
    this.#hand = new HandCounts(goal.matcher.bucketsOf(hand));
    this.#held = this.#hand.counts.slice();
    this.#fit = goal.matcher.fit(this.#hand);
    this.#depth = goal.matcher.breadth > BROAD ? BROAD_DEPTH : DEPTH;
    for (const { card, deck, pile } of odds) {
      const bucket = goal.matcher.bucketOf(card);
      this.#unseen[bucket] = (this.#unseen[bucket] ?? 0) + 1;
      this.#deck[bucket] = (this.#deck[bucket] ?? 0) + deck;
      this.#pile[bucket] = (this.#pile[bucket] ?? 0) + pile;
      this.#either[bucket] = (this.#either[bucket] ?? 0) + deck + pile;
    }
  }

  get missing(): number {
    return this.#fit.missing;
  }

  turnsAfterThrowing(card: Card): number {
    const { matcher } = this.#goal;
    const buckets = matcher.bucketsOf([card]);
    for (const bucket of buckets) this.#hand.remove(bucket);
    const { missing } = matcher.fit(this.#hand);
    // Looking into every card that sets the phase back is more work, and gains nothing.
    const isSetBack = missing > this.missing && this.#fit.spare !== 0;
    const worth = isSetBack ? undefined : this.#worthOfHand(missing);
    for (const bucket of buckets) this.#hand.add(bucket);
    if (worth !== undefined) return turnsIn(worth);
    return this.missing === 0 ? NEVER : turnsIn(this.#worth(this.#depth - 1)) + SET_BACK;
  }

  turnsAfterTaking(card: Card): number {
    return turnsIn(this.#worthWith(this.#goal.matcher.bucketOf(card), this.#depth - 1));
  }

  turnsAfterDrawing(): number {
    let worth = 0;
    for (const [bucket, chance] of this.#deck.entries()) {
      if (chance > 0) worth += chance * this.#worthWith(bucket, this.#depth - 1);
    }
    return turnsIn(worth);
  }

  /** For a hand that holds its phase: the chance that a turn brings one more card to shed. */
  chanceToShedMore(): number {
    const { matcher } = this.#goal;
    const { placed } = matcher.meld(this.#hand);
    return this.#either.reduce((sum, chance, bucket) => {
      if (chance === 0) return sum;
      this.#hand.add(bucket);
      const gain = matcher.meld(this.#hand).placed - placed;
      this.#hand.remove(bucket);
      return gain > 0 ? sum + chance : sum;
    }, 0);
  }

  /** A finished phase is followed through one more draw, to see what else could be shed. */
  #worthOfHand(missing: number): number {
    if (missing > 0) return this.#worth(this.#depth);
    const { matcher } = this.#goal;
    const offers = matcher.meld(this.#hand).open | (1 << WILD);
    return this.#worthOfTurn(matcher.buckets | offers, offers, 0);
  }

  #worthWith(bucket: Bucket, depth: number): number {
    this.#hand.add(bucket);
    const worth = this.#worth(depth);
    this.#hand.remove(bucket);
    return worth;
  }

  #worth(depth: number): number {
    const { key } = this.#hand;
    const known = this.#worths.get(key);
    if (known !== undefined) return known;
    const worth = this.#weigh(depth);
    this.#worths.set(key, worth);
    return worth;
  }

  #weigh(depth: number): number {
    const { matcher, handSize, urgency } = this.#goal;
    const { missing, wanted } = matcher.fit(this.#hand);
    if (missing === 0) {
      const { placed, open } = matcher.meld(this.#hand);
      return this.#worthOfWait(open, urgency * Math.max(0, handSize - placed));
    }
    const useful = wanted | (1 << WILD);
    if (depth > 0) return this.#worthOfTurn(useful, useful, depth - 1);
    return this.#worthOfWait(wanted, missing + urgency * matcher.leftOver(handSize));
  }

  /** Each turn takes a discard in `offers`, or else draws, until one of `draws` comes. */
  #worthOfTurn(draws: BucketSet, offers: BucketSet, depth: number): number {
    let drawChance = 0;
    let drawWorth = 0;
    let takeChance = 0;
    let takeWorth = 0;
    for (let rest = draws; rest !== 0; rest &= rest - 1) {
      const bucket = lowestOf(rest);
      const imagined = Math.max(0, this.#hand.count(bucket) - (this.#held[bucket] ?? 0));
      const unseen = this.#unseen[bucket] ?? 0;
      if (unseen <= imagined) continue;
      const left = 1 - imagined / unseen;
      const worth = this.#worthWith(bucket, depth);
      const drawn = left * (this.#deck[bucket] ?? 0);
      const offered = offers & (1 << bucket) ? left * (this.#pile[bucket] ?? 0) : 0;
      drawChance += drawn;
      drawWorth += drawn * worth;
      takeChance += offered;
      takeWorth += offered * worth;
    }
    const nothing = (1 - takeChance) * (1 - drawChance);
    const gained = takeWorth + (1 - takeChance) * drawWorth;
    return (DISCOUNT * gained) / (1 - DISCOUNT * nothing);
  }

  /** The worth of waiting for a number of cards, each of which may be in `buckets` or a Wild. */
  #worthOfWait(buckets: BucketSet, cards: number): number {
    const chance = 1 - Math.exp(-sumOver(buckets | (1 << WILD), this.#either));
    return ((DISCOUNT * chance) / (1 - DISCOUNT * (1 - chance))) ** cards;
  }
}

/** Converts a worth to turns. The small addition keeps a hopeless hand finite, for comparing. */
function turnsIn(worth: number): number {
  return Math.log(worth + 1e-9) / Math.log(DISCOUNT);
}
