import { HIGHEST } from "../../rules/cards.ts";

/**
 * The one thing about a card that matters to a phase: its number less one, its colour's index, or
 * `WILD`. The phase's `PhaseMatcher` decides between numbers and colours.
 */
export type Bucket = number;

/** A set of buckets, as a bit mask. */
export type BucketSet = number;

export const WILD: Bucket = HIGHEST;
export const BUCKET_COUNT = WILD + 1;

/** Enough for the biggest hand to be all one colour, plus the draws that the look-ahead adds. */
export const MOST_LEVELS = 24;

const SIZES = Uint8Array.from(
  { length: 2 ** BUCKET_COUNT },
  (_, buckets) => buckets.toString(2).replaceAll("0", "").length,
);

/** Thirteen hexadecimal digits fit a double exactly. */
const DIGITS = Float64Array.from({ length: BUCKET_COUNT }, (_, bucket) => 16 ** bucket);

export function sizeOf(buckets: BucketSet): number {
  return SIZES[buckets] ?? 0;
}

export function lowestOf(buckets: BucketSet): Bucket {
  return 31 - Math.clz32(buckets & -buckets);
}

/** The total of the entries for some buckets. */
export function sumOver(buckets: BucketSet, entries: Float64Array): number {
  let sum = 0;
  for (let rest = buckets; rest !== 0; rest &= rest - 1) sum += entries[lowestOf(rest)] ?? 0;
  return sum;
}

/** How many cards a hand has in each bucket. It is mutable, as a bot weighs thousands a move. */
export class HandCounts {
  readonly counts = new Int32Array(BUCKET_COUNT);
  /** Level n is the set of buckets that hold more than n cards. Wilds are left out. */
  readonly levels = new Int32Array(MOST_LEVELS);
  /** How many levels are in use. */
  height = 0;
  /** The counts as the hexadecimal digits of one number, for use as a cache key. */
  key = 0;

  constructor(buckets: readonly Bucket[]) {
    for (const bucket of buckets) this.add(bucket);
  }

  get wilds(): number {
    return this.count(WILD);
  }

  count(bucket: Bucket): number {
    return this.counts[bucket] ?? 0;
  }

  add(bucket: Bucket): void {
    const level = this.count(bucket);
    this.counts[bucket] = level + 1;
    this.key += DIGITS[bucket] ?? 0;
    if (bucket === WILD) return;
    this.levels[level] = (this.levels[level] ?? 0) | (1 << bucket);
    if (level === this.height) this.height++;
  }

  remove(bucket: Bucket): void {
    const level = this.count(bucket) - 1;
    this.counts[bucket] = level;
    this.key -= DIGITS[bucket] ?? 0;
    if (bucket === WILD) return;
    this.levels[level] = (this.levels[level] ?? 0) & ~(1 << bucket);
    if (this.levels[level] === 0) this.height--;
  }
}
