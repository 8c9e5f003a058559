import { type Card, COLOURS, HIGHEST, LOWEST } from "../../rules/cards.ts";
import { cardsNeeded, type Phase, phaseKey } from "../../rules/phases.ts";
import {
  type Bucket,
  type BucketSet,
  type HandCounts,
  lowestOf,
  MOST_LEVELS,
  sizeOf,
  WILD,
} from "./hand-counts.ts";

/** How close a hand is to its phase. */
export interface Fit {
  /** The fewest cards that it lacks, Wilds counted. */
  readonly missing: number;
  /** A card of any of these buckets would fill a place. */
  readonly wanted: BucketSet;
  /** A card of any of these buckets could go without emptying a place. */
  readonly spare: BucketSet;
}

/** What a hand that holds its phase could put on the table. */
export interface Meld {
  readonly placed: number;
  /** A card of any of these buckets could then be hit. */
  readonly open: BucketSet;
}

/** One way of sharing numbers among a phase's sets. Two sets of one number are one bigger set. */
interface SetSharing {
  /** For each level, how many of the sets are big enough to take a card from it. */
  readonly capacity: Int32Array;
  /** This sharing is tried only if some bucket holds at least this many cards. */
  readonly height: number;
}

/** The numbers that a phase's runs take. A run that the phase does not have takes none. */
interface Placing {
  readonly first: BucketSet;
  readonly second: BucketSet;
}

/** Every place for every run is tried on every hand, so more runs than this are too slow. */
const MOST_RUNS = 2;
const MOST_CACHED = 256;

const cache = new Map<string, PhaseMatcher>();

export function matcherFor(phase: Phase): PhaseMatcher {
  const key = phaseKey(phase);
  if (cache.size >= MOST_CACHED) cache.clear();
  const matcher = cache.get(key) ?? new PhaseMatcher(phase);
  cache.set(key, matcher);
  return matcher;
}

/**
 * A phase, precomputed as bit masks so that it can match a `HandCounts` in a fraction of a
 * microsecond, where `closestPlan` takes tens. A colour group is a set whose buckets are colours.
 */
export class PhaseMatcher {
  /** False if groups were left out: colour groups beside other kinds, or runs past the second. */
  readonly isWhole: boolean;
  /** Every bucket except the Wilds'. */
  readonly buckets: BucketSet;
  readonly byColour: boolean;
  /** How many ways of placing the groups each hand is tried against. */
  readonly breadth: number;
  readonly #size: number;
  readonly #placings: readonly Placing[];
  readonly #sharings: readonly SetSharing[];
  /** The levels of the hand being judged, less the cards in its runs. */
  readonly #rest = new Int32Array(MOST_LEVELS + 1);
  /** The places in those runs that no numbered card fills. */
  #gaps: BucketSet = 0;

  constructor(phase: Phase) {
    this.byColour = phase.every(({ kind }) => kind === "colour");
    const biggestFirst = phase.toSorted((a, b) => b.size - a.size);
    const runs = biggestFirst.filter(({ kind }) => kind === "run").slice(0, MOST_RUNS);
    const sets = biggestFirst.filter(({ kind }) => kind === "set" || this.byColour);
    this.isWhole = runs.length + sets.length === phase.length;
    this.buckets = (1 << (this.byColour ? COLOURS.length : HIGHEST)) - 1;
    this.#size = cardsNeeded([...runs, ...sets]);
    this.#placings = placingsOf(runs[0]?.size, runs[1]?.size);
    this.#sharings = sharingsOf(sets.map(({ size }) => size));
    this.breadth = this.#placings.length * this.#sharings.length;
  }

  /** How many cards of a hand the phase has no place for. */
  leftOver(handSize: number): number {
    return Math.max(0, handSize - this.#size);
  }

  /** A Skip has no bucket. */
  bucketsOf(cards: readonly Card[]): Bucket[] {
    return cards.filter(({ kind }) => kind !== "skip").map((card) => this.bucketOf(card));
  }

  bucketOf(card: Card): Bucket {
    if (card.kind !== "number") return WILD;
    return this.byColour ? COLOURS.indexOf(card.colour) : card.number - LOWEST;
  }

  fit(hand: HandCounts): Fit {
    const rest = this.#rest;
    const held = hand.levels[0] ?? 0;
    let most = 0;
    let wanted = 0;
    let spare = 0;
    for (const { capacity, height } of this.#sharings) {
      if (height > hand.height) continue;
      const setsAlone = filledIn(capacity, hand.levels, hand.height);
      for (const runs of this.#placings) {
        if (setsAlone + reachOf(runs, held) < most) continue;
        const filled = this.#takeRuns(hand, runs) + filledIn(capacity, rest, hand.height);
        if (filled < most) continue;
        if (filled > most) {
          most = filled;
          wanted = spare = 0;
        }
        wanted |= this.#gaps;
        for (let level = 0, below = this.buckets; level <= hand.height; level++) {
          const buckets = rest[level] ?? 0;
          const over = sizeOf(buckets) - (capacity[level] ?? 0);
          if (over < 0) wanted |= below & ~buckets;
          if (over > 0) spare |= buckets & ~(rest[level + 1] ?? 0);
          below = buckets;
        }
      }
    }
    return { missing: Math.max(0, this.#size - most - hand.wilds), wanted, spare };
  }

  /** The lay-down that sheds most, with its hits, of a hand that lacks nothing. */
  meld(hand: HandCounts): Meld {
    const rest = this.#rest;
    const held = hand.levels[0] ?? 0;
    const needed = this.#size - hand.wilds;
    let most = 0;
    let open = 0;
    for (const { capacity, height } of this.#sharings) {
      if (height > hand.height) continue;
      const setsAlone = filledIn(capacity, hand.levels, hand.height);
      for (const runs of this.#placings) {
        if (setsAlone + reachOf(runs, held) < needed) continue;
        let placed = this.#takeRuns(hand, runs);
        let idleWilds = placed + filledIn(capacity, rest, hand.height) - needed;
        if (idleWilds < 0) continue;
        let ends = fullest(rest, hand.height, capacity[0] ?? 0);
        for (let level = 0; level < hand.height; level++) {
          placed += sizeOf((rest[level] ?? 0) & ends);
        }
        let loose = (rest[0] ?? 0) & ~ends;
        for (const run of [runs.first, runs.second]) {
          let longer = lengthened(run, loose);
          const beyond = beside(longer | beside(longer)) & loose;
          if (beyond !== 0 && idleWilds > 0) {
            idleWilds--;
            const bridge = beside(1 << lowestOf(beyond)) & beside(longer);
            longer = lengthened(longer | bridge, loose);
          }
          placed += sizeOf(loose & longer & ~run);
          loose &= ~longer | run;
          ends |= beside(longer) & this.buckets;
        }
        if (placed > most || (placed === most && sizeOf(ends) > sizeOf(open))) {
          most = placed;
          open = ends;
        }
      }
    }
    return { placed: most + hand.wilds, open };
  }

  /** Sets `#rest` and `#gaps`, and returns how many cards the runs took. */
  #takeRuns({ levels, height }: HandCounts, { first, second }: Placing): number {
    const rest = this.#rest;
    for (let level = 0; level <= height + 1; level++) rest[level] = levels[level] ?? 0;
    this.#gaps = 0;
    return this.#takeRun(first, height) + this.#takeRun(second, height);
  }

  #takeRun(run: BucketSet, height: number): number {
    if (run === 0) return 0;
    const rest = this.#rest;
    const held = rest[0] ?? 0;
    this.#gaps |= run & ~held;
    for (let level = 0; level < height; level++) {
      rest[level] = ((rest[level] ?? 0) & ~run) | ((rest[level + 1] ?? 0) & run);
    }
    return sizeOf(run & held);
  }
}

/** How many places in the sets are filled when the biggest set has the fullest bucket, and so on. */
function filledIn(capacity: Int32Array, levels: Int32Array, height: number): number {
  let filled = 0;
  for (let level = 0; level < height; level++) {
    filled += Math.min(sizeOf(levels[level] ?? 0), capacity[level] ?? 0);
  }
  return filled;
}

/** The most places that runs could fill, if they never wanted the same card. */
function reachOf({ first, second }: Placing, held: BucketSet): number {
  return sizeOf(first & held) + sizeOf(second & held);
}

/** The `count` buckets that hold the most cards. */
function fullest(levels: Int32Array, height: number, count: number): BucketSet {
  let chosen = 0;
  for (let level = height - 1; level >= 0; level--) {
    const buckets = levels[level] ?? 0;
    while (sizeOf(chosen) < count && buckets & ~chosen) chosen |= 1 << lowestOf(buckets & ~chosen);
  }
  return chosen;
}

function beside(run: BucketSet): BucketSet {
  return ((run << 1) | (run >> 1)) & ~run;
}

function lengthened(run: BucketSet, loose: BucketSet): BucketSet {
  const added = beside(run) & loose;
  return added ? lengthened(run | added, loose) : run;
}

function placingsOf(firstSize?: number, secondSize?: number): Placing[] {
  return runsOf(secondSize).flatMap((second) =>
    runsOf(firstSize)
      // Two runs of one size would be the same placing in either order, so only one is kept.
      .filter((first) => firstSize !== secondSize || first <= second)
      .map((first) => ({ first, second })),
  );
}

function runsOf(size: number | undefined): BucketSet[] {
  if (size === undefined) return [0];
  return Array.from({ length: HIGHEST - size + 1 }, (_, from) => ((1 << size) - 1) << from);
}

/** `sizes` go from the biggest down. */
function sharingsOf(sizes: readonly number[]): SetSharing[] {
  let ways: number[][] = [[]];
  for (const size of sizes) {
    ways = ways.flatMap((way) => [[...way, size], ...way.map((sum, i) => way.with(i, sum + size))]);
  }
  const distinct = new Map(ways.map((way) => [way.toSorted().join(), way]));
  return [...distinct.values()].map((way) => ({
    capacity: Int32Array.from(
      { length: MOST_LEVELS },
      (_, level) => way.filter((size) => size > level).length,
    ),
    height: way.length === sizes.length ? 0 : (sizes.at(-1) ?? 0) + 1,
  }));
}
