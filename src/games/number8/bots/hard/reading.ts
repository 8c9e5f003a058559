import type { Seat } from "#engine/game.ts";
import type { Card } from "../../rules/cards.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import { type Memory, recall } from "../memory.ts";
import type { Dice } from "./dice.ts";
import { type Fit, type Pattern, patternFor } from "./pattern.ts";
import {
  LANE_COUNT,
  type Lane,
  type Lanes,
  lowestOf,
  sizeOf,
  sumOver,
  Tally,
  WILD,
} from "./tally.ts";

/** How unlikely each thing makes a hand, as a natural logarithm. */
const DOUBT = {
  wantsThrown: 4,
  wantsPassed: 3,
  sparesTaken: 1.6,
  /** For each card that it lacks and each turn played: players keep their best cards. */
  missing: 0.1,
  holdsPhase: 3,
  /** For each spare 10, 11 or 12 that was kept when a lower card was thrown. */
  keptHigh: 0.45,
} as const;

/** How fast a refusal says less with each turn since, as the hand changes. */
const FADING = 0.6;
/** A card counts for this much less with each other card that the hand would still lack. */
const FAR_OFF = 0.7;
const LEAST_CHANCE = 0.05;
/** The lanes of 10, 11 and 12. */
const HIGH: Lanes = 0b1110_0000_0000;

const WARM_UP = 100;
/** Neighbouring samples differ by one card at most, so only one in so many is counted. */
const THINNING = 4;

/** What a player who has not laid down probably holds. The arrays go by the pattern's lanes. */
export interface Reading {
  readonly pattern: Pattern;
  /** How many hidden cards they hold. */
  readonly holds: Float64Array;
  /** The chance that a card would bring their phase closer. */
  readonly wants: Float64Array;
  /** The turns of waiting that being handed a card would save them. */
  readonly saves: Float64Array;
  /** The chance that a card is the one that they would throw now. */
  readonly spares: Float64Array;
  /** Roughly how many turns they are from laying down. */
  readonly turns: number;
  /** The chance that their next turn both lays down and goes out. */
  readonly swoop: number;
}

/** Samples the hands that would explain what a player took, passed and threw (Metropolis). */
export function readHand(
  view: View,
  seat: Seat,
  unseen: readonly Card[],
  samples: number,
  dice: Dice,
): Reading {
  const pattern = patternFor(phaseOf(view, seat));
  const memory = recall(view, seat);
  const doubtOf = judgeBy(memory, pattern);
  const handSize = view.players[seat]?.handSize ?? 0;

  // The first `hidden` cards of the pool are in the hand, and the rest are not.
  const pool = pattern.lanesOf(unseen);
  const hidden = Math.min(pool.length, handSize - memory.holds.length);
  for (let i = 0; i < hidden; i++) swap(pool, i, i + dice.below(pool.length - i));
  const hand = new Tally([...pattern.lanesOf(memory.holds), ...pool.slice(0, hidden)]);
  const census = new Census(pattern, pool, handSize);

  let fit = pattern.fit(hand);
  let doubt = doubtOf(fit);
  for (let step = -WARM_UP; step < samples; step++) {
    if (step >= 0 && step % THINNING === 0) census.count(hand, fit, hidden);
    const from = dice.below(hidden);
    const to = hidden + dice.below(pool.length - hidden);
    const [given, got] = [pool[from], pool[to]];
    if (hidden <= 0 || given === undefined || got === undefined) continue;
    hand.remove(given);
    hand.add(got);
    const newFit = pattern.fit(hand);
    const newDoubt = doubtOf(newFit);
    if (newDoubt <= doubt || dice.roll() < Math.exp(doubt - newDoubt)) {
      swap(pool, from, to);
      fit = newFit;
      doubt = newDoubt;
    } else {
      hand.remove(got);
      hand.add(given);
    }
  }
  return census.reading();
}

/** How badly a hand fits what its owner has done. */
function judgeBy(memory: Memory, pattern: Pattern): (fit: Fit) => number {
  const ifWanted = new Float64Array(LANE_COUNT);
  const ifSpare = new Float64Array(LANE_COUNT);
  for (const { card, how, age } of memory.refused) {
    const lane = pattern.laneOf(card);
    const freshness = 1 / (1 + FADING * age);
    const doubt = how === "threw" ? DOUBT.wantsThrown : DOUBT.wantsPassed;
    ifWanted[lane] = Math.max(ifWanted[lane] ?? 0, doubt * freshness);
    if (how !== "threw" || pattern.byColour || HIGH & (1 << lane)) continue;
    for (let high = lowestOf(HIGH); high < WILD; high++) {
      ifSpare[high] = Math.max(ifSpare[high] ?? 0, DOUBT.keptHigh * freshness);
    }
  }
  for (const lane of pattern.lanesOf(memory.holds)) {
    ifSpare[lane] = (ifSpare[lane] ?? 0) + DOUBT.sparesTaken;
  }
  const ifMissing = DOUBT.missing * memory.turns;
  const ifComplete = memory.turns > 0 && pattern.isWhole ? DOUBT.holdsPhase : 0;
  return ({ missing, wanted, spare }) =>
    sumOver(wanted, ifWanted) +
    sumOver(spare, ifSpare) +
    (missing === 0 ? ifComplete : missing * ifMissing);
}

/** Adds sampled hands up into a `Reading`. */
class Census {
  readonly #pattern: Pattern;
  readonly #pool: readonly Lane[];
  readonly #handSize: number;
  readonly #odds = new Float64Array(LANE_COUNT);
  readonly #holds = new Float64Array(LANE_COUNT);
  readonly #wants = new Float64Array(LANE_COUNT);
  readonly #saves = new Float64Array(LANE_COUNT);
  readonly #spares = new Float64Array(LANE_COUNT);
  #turns = 0;
  #swoop = 0;
  #hands = 0;

  constructor(pattern: Pattern, pool: readonly Lane[], handSize: number) {
    this.#pattern = pattern;
    this.#pool = pool;
    this.#handSize = handSize;
    for (const lane of pool) addTo(this.#odds, 1 << lane, 1 / pool.length);
  }

  count(hand: Tally, { missing, wanted, spare }: Fit, hidden: number): void {
    const chance = Math.min(1, Math.max(LEAST_CHANCE, sumOver(wanted | (1 << WILD), this.#odds)));
    for (let i = 0; i < hidden; i++) addTo(this.#holds, 1 << (this.#pool[i] ?? WILD), 1);
    addTo(this.#wants, wanted, 1);
    addTo(this.#saves, wanted, (1 / chance - 1) * FAR_OFF ** Math.max(0, missing - 1));
    addTo(this.#spares, spare, 1 / sizeOf(spare));
    this.#turns += missing / chance;
    this.#hands++;
    if (missing > 1) return;
    // A Wild stands for whichever card would complete the phase.
    hand.add(WILD);
    if (this.#pattern.meld(hand).placed >= this.#handSize) this.#swoop += chance;
    hand.remove(WILD);
  }

  reading(): Reading {
    const mean = (sum: number): number => sum / this.#hands;
    return {
      pattern: this.#pattern,
      holds: this.#holds.map(mean),
      wants: this.#wants.map(mean),
      saves: this.#saves.map(mean),
      spares: this.#spares.map(mean),
      turns: mean(this.#turns),
      swoop: mean(this.#swoop),
    };
  }
}

function addTo(entries: Float64Array, lanes: Lanes, amount: number): void {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = lowestOf(rest);
    entries[lane] = (entries[lane] ?? 0) + amount;
  }
}

function swap(lanes: Lane[], one: number, other: number): void {
  const lane = lanes[one] ?? WILD;
  lanes[one] = lanes[other] ?? WILD;
  lanes[other] = lane;
}
