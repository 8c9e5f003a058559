import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import type { Card } from "../../rules/cards.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { type Memory, recall } from "../memory.ts";
import {
  BUCKET_COUNT,
  type Bucket,
  type BucketSet,
  HandCounts,
  lowestOf,
  sizeOf,
  sumOver,
  WILD,
} from "./hand-counts.ts";
import { type Fit, matcherFor, type PhaseMatcher } from "./phase-matcher.ts";

/** How unlikely each observation makes a hand, as a negative natural log of its probability. */
const SURPRISAL = {
  wantsThrown: 4,
  wantsPassed: 3,
  sparesTaken: 1.6,
  /** For each card that it lacks and each turn played: players keep their best cards. */
  missing: 0.1,
  holdsPhase: 3,
  /** For each spare 10, 11 or 12 that was kept when a lower card was thrown. */
  keptHigh: 0.45,
} as const;

/** How fast an unwanted card loses its weight as evidence with each turn, as the hand changes. */
const AGE_DECAY = 0.6;
/** A card counts for this much less with each other card that the hand would still lack. */
const FAR_OFF = 0.7;
const LEAST_CHANCE = 0.05;
/** The buckets of 10, 11 and 12. */
const HIGH: BucketSet = 0b1110_0000_0000;

const BURN_IN = 100;
/** Neighbouring samples differ by one card at most, so only one in so many is counted. */
const THINNING = 4;

/** How far a player is from laying down. */
export interface Progress {
  /** The chance that the phase lacks no cards, one card, and so on. */
  readonly lacks: readonly number[];
  /** The chance that a drawn card brings it closer. */
  readonly useful: number;
}

/** What a player who has not laid down probably holds. Typed arrays go by the matcher's buckets. */
export interface HandEstimate extends Progress {
  readonly matcher: PhaseMatcher;
  /** The chance that any one unseen card is in their hand. */
  readonly holds: Float64Array;
  /** The chance that a card would bring their phase closer. */
  readonly wants: Float64Array;
  /** The turns of waiting that being handed a card would save them. */
  readonly saves: Float64Array;
  /** The chance that any one unseen card is the one that they would throw now. */
  readonly spares: Float64Array;
  /** The chance that their next turn both lays down and goes out. */
  readonly layAndGoOut: number;
}

/** Metropolis sampling of the hands that would explain what a player took, passed and threw. */
export function estimateHand(
  view: View,
  seat: Seat,
  unseen: readonly Card[],
  samples: number,
  random: FastRandom,
): HandEstimate {
  const matcher = matcherFor(phaseOf(view, seat));
  const memory = recall(view, seat);
  const surprisalOf = surprisalGiven(memory, matcher);
  const handSize = view.players[seat]?.handSize ?? 0;

  // The first `hidden` cards of the pool are in the hand, and the rest are not.
  const pool = matcher.bucketsOf(unseen);
  const hidden = Math.min(pool.length, handSize - memory.holds.length);
  for (let i = 0; i < hidden; i++) swap(pool, i, i + random.below(pool.length - i));
  const hand = new HandCounts([...matcher.bucketsOf(memory.holds), ...pool.slice(0, hidden)]);
  const totals = new SampleTotals(matcher, pool, handSize);

  let fit = matcher.fit(hand);
  let surprisal = surprisalOf(fit);
  for (let step = -BURN_IN; step < samples; step++) {
    if (step >= 0 && step % THINNING === 0) totals.count(hand, fit, hidden);
    const from = random.below(hidden);
    const to = hidden + random.below(pool.length - hidden);
    const given = pool[from];
    const got = pool[to];
    if (hidden <= 0 || given === undefined || got === undefined) continue;
    hand.remove(given);
    hand.add(got);
    const newFit = matcher.fit(hand);
    const newSurprisal = surprisalOf(newFit);
    if (newSurprisal <= surprisal || random.fraction() < Math.exp(surprisal - newSurprisal)) {
      swap(pool, from, to);
      fit = newFit;
      surprisal = newSurprisal;
    } else {
      hand.remove(got);
      hand.add(given);
    }
  }
  return totals.estimate();
}

/** How badly a hand fits what its owner has done: the higher, the less likely the hand. */
function surprisalGiven(memory: Memory, matcher: PhaseMatcher): (fit: Fit) => number {
  const ifWanted = new Float64Array(BUCKET_COUNT);
  const ifSpare = new Float64Array(BUCKET_COUNT);
  for (const { card, how, age } of memory.unwanted) {
    const bucket = matcher.bucketOf(card);
    const freshness = 1 / (1 + AGE_DECAY * age);
    const surprisal = how === "threw" ? SURPRISAL.wantsThrown : SURPRISAL.wantsPassed;
    ifWanted[bucket] = Math.max(ifWanted[bucket] ?? 0, surprisal * freshness);
    if (how !== "threw" || matcher.byColour || HIGH & (1 << bucket)) continue;
    for (let high = lowestOf(HIGH); high < WILD; high++) {
      ifSpare[high] = Math.max(ifSpare[high] ?? 0, SURPRISAL.keptHigh * freshness);
    }
  }
  for (const bucket of matcher.bucketsOf(memory.holds)) {
    ifSpare[bucket] = (ifSpare[bucket] ?? 0) + SURPRISAL.sparesTaken;
  }
  const ifMissing = SURPRISAL.missing * memory.turns;
  const ifComplete = memory.turns > 0 && matcher.isWhole ? SURPRISAL.holdsPhase : 0;
  return ({ missing, wanted, spare }) =>
    sumOver(wanted, ifWanted) +
    sumOver(spare, ifSpare) +
    (missing === 0 ? ifComplete : missing * ifMissing);
}

class SampleTotals {
  readonly #matcher: PhaseMatcher;
  readonly #pool: readonly Bucket[];
  readonly #handSize: number;
  readonly #copies = new Float64Array(BUCKET_COUNT);
  readonly #holds = new Float64Array(BUCKET_COUNT);
  readonly #wants = new Float64Array(BUCKET_COUNT);
  readonly #saves = new Float64Array(BUCKET_COUNT);
  readonly #spares = new Float64Array(BUCKET_COUNT);
  readonly #lacks: number[] = [];
  #useful = 0;
  #layAndGoOut = 0;
  #hands = 0;

  constructor(matcher: PhaseMatcher, pool: readonly Bucket[], handSize: number) {
    this.#matcher = matcher;
    this.#pool = pool;
    this.#handSize = handSize;
    for (const bucket of pool) addTo(this.#copies, 1 << bucket, 1);
  }

  count(hand: HandCounts, { missing, wanted, spare }: Fit, hidden: number): void {
    const useful = sumOver(wanted | (1 << WILD), this.#copies);
    const chance = Math.max(LEAST_CHANCE, useful / (this.#pool.length || 1));
    for (let i = 0; i < hidden; i++) addTo(this.#holds, 1 << (this.#pool[i] ?? WILD), 1);
    addTo(this.#wants, wanted, 1);
    addTo(this.#saves, wanted, (1 / chance - 1) * FAR_OFF ** Math.max(0, missing - 1));
    addTo(this.#spares, spare, 1 / sizeOf(spare));
    // Groups that the matcher leaves out are taken to lack one card.
    const lacks = missing + Number(!this.#matcher.isWhole);
    this.#lacks[lacks] = (this.#lacks[lacks] ?? 0) + 1;
    this.#useful += chance;
    this.#hands++;
    if (missing > 1) return;
    // A Wild stands for whichever card would complete the phase.
    hand.add(WILD);
    if (this.#matcher.meld(hand).placed >= this.#handSize) this.#layAndGoOut += chance;
    hand.remove(WILD);
  }

  estimate(): HandEstimate {
    const mean = (sum: number): number => sum / this.#hands;
    const perCopy = (sum: number, bucket: Bucket): number =>
      mean(sum) / (this.#copies[bucket] || 1);
    return {
      matcher: this.#matcher,
      holds: this.#holds.map(perCopy),
      wants: this.#wants.map(mean),
      saves: this.#saves.map(mean),
      spares: this.#spares.map(perCopy),
      lacks: Array.from(this.#lacks, (count = 0) => mean(count)),
      useful: mean(this.#useful),
      layAndGoOut: mean(this.#layAndGoOut),
    };
  }
}

function addTo(entries: Float64Array, buckets: BucketSet, amount: number): void {
  for (let rest = buckets; rest !== 0; rest &= rest - 1) {
    const bucket = lowestOf(rest);
    entries[bucket] = (entries[bucket] ?? 0) + amount;
  }
}

function swap(buckets: Bucket[], one: number, other: number): void {
  const bucket = buckets[one] ?? WILD;
  buckets[one] = buckets[other] ?? WILD;
  buckets[other] = bucket;
}

/** A xorshift generator, because `Random` is too slow to call thousands of times a move. */
export class FastRandom {
  #state: number;

  constructor(random: Random) {
    this.#state = 1 + random.below(2 ** 31 - 1);
  }

  fraction(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }
}
