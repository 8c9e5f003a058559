import { HIGHEST } from "../../rules/cards.ts";

/**
 * All that a phase asks of a card: its number less one, its colour's index, or that it is a Wild.
 * Which of the first two is up to the phase's `Pattern`.
 */
export type Lane = number;

/** Some lanes, as one bit for each. */
export type Lanes = number;

export const WILD: Lane = HIGHEST;
export const LANE_COUNT = WILD + 1;

/** A colour can fill the biggest hand, and then there are the cards that a bot imagines drawing. */
export const MOST_LEVELS = 24;

const SIZES = Uint8Array.from(
  { length: 2 ** LANE_COUNT },
  (_, lanes) => lanes.toString(2).replaceAll("0", "").length,
);

/** Thirteen hexadecimal digits fit a double exactly. */
const DIGITS = Float64Array.from({ length: LANE_COUNT }, (_, lane) => 16 ** lane);

export function sizeOf(lanes: Lanes): number {
  return SIZES[lanes] ?? 0;
}

export function lowestOf(lanes: Lanes): Lane {
  return 31 - Math.clz32(lanes & -lanes);
}

/** The total of the entries for some lanes. */
export function sumOver(lanes: Lanes, entries: Float64Array): number {
  let sum = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) sum += entries[lowestOf(rest)] ?? 0;
  return sum;
}

/** A hand as counts. It is changed in place, as a bot weighs thousands of hands a move. */
export class Tally {
  readonly counts = new Int32Array(LANE_COUNT);
  /** Level 0 has the lanes that hold a card, level 1 those that hold two, and so on. No Wilds. */
  readonly levels = new Int32Array(MOST_LEVELS);
  /** How many levels are in use. */
  height = 0;
  /** The counts as the digits of one number, for remembering a hand by. */
  key = 0;

  constructor(lanes: readonly Lane[]) {
    for (const lane of lanes) this.add(lane);
  }

  get wilds(): number {
    return this.count(WILD);
  }

  count(lane: Lane): number {
    return this.counts[lane] ?? 0;
  }

  add(lane: Lane): void {
    const level = this.count(lane);
    this.counts[lane] = level + 1;
    this.key += DIGITS[lane] ?? 0;
    if (lane === WILD) return;
    this.levels[level] = (this.levels[level] ?? 0) | (1 << lane);
    if (level === this.height) this.height++;
  }

  remove(lane: Lane): void {
    const level = this.count(lane) - 1;
    this.counts[lane] = level;
    this.key -= DIGITS[lane] ?? 0;
    if (lane === WILD) return;
    this.levels[level] = (this.levels[level] ?? 0) & ~(1 << lane);
    if (this.levels[level] === 0) this.height--;
  }
}
