import { type Card, COLOURS, HIGHEST, isWild, LOWEST, PACK } from "../../rules/cards.ts";
import { cardsNeeded, type Phase, phaseKey } from "../../rules/phases.ts";
import { type Lane, type Lanes, lowestOf, MOST_LEVELS, sizeOf, type Tally, WILD } from "./tally.ts";

/** How a hand stands towards its phase. */
export interface Fit {
  /** The fewest cards that it lacks, Wilds counted. */
  readonly missing: number;
  /** A card of any of these lanes would fill a place. */
  readonly wanted: Lanes;
  /** A card of any of these lanes could go without emptying a place. */
  readonly spare: Lanes;
}

/** What a hand that holds its phase could put on the table. */
export interface Meld {
  readonly placed: number;
  /** A card of any of these lanes could then be hit. */
  readonly open: Lanes;
}

/** One way of sharing numbers among a phase's sets. Two sets of one number are one bigger set. */
interface Sets {
  /** For each level, how many of the sets are big enough to take a card from it. */
  readonly room: Int32Array;
  /** The fewest cards of one lane that make this sharing worth a look. */
  readonly height: number;
}

/** Every place for every run is tried on every hand, so more runs than this are too slow. */
const MOST_RUNS = 2;
const MOST_REMEMBERED = 256;
const WILD_SHARE = PACK.filter(isWild).length / PACK.length;

const remembered = new Map<string, Pattern>();

export function patternFor(phase: Phase): Pattern {
  const key = phaseKey(phase);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const pattern = remembered.get(key) ?? new Pattern(phase);
  remembered.set(key, pattern);
  return pattern;
}

/**
 * A phase, made ready to judge a `Tally` in a fraction of a microsecond, where `closestPlan` takes
 * tens. A colour group is a set whose lanes are colours.
 */
export class Pattern {
  /** False if groups were left out: colour groups beside other kinds, or runs past the second. */
  readonly isWhole: boolean;
  /** Every lane but the Wilds'. */
  readonly lanes: Lanes;
  readonly byColour: boolean;
  /** How many ways of placing the groups each hand is tried against. */
  readonly breadth: number;
  readonly #size: number;
  /** Each choice of numbers for the runs. */
  readonly #placings: readonly (readonly Lanes[])[];
  readonly #sharings: readonly Sets[];
  /** The levels of the hand being judged, less the cards in its runs. */
  readonly #rest = new Int32Array(MOST_LEVELS + 1);
  /** The places in those runs that no numbered card fills. */
  #gaps: Lanes = 0;

  constructor(phase: Phase) {
    this.byColour = phase.every(({ kind }) => kind === "colour");
    const biggestFirst = phase.toSorted((a, b) => b.size - a.size);
    const runs = biggestFirst.filter(({ kind }) => kind === "run").slice(0, MOST_RUNS);
    const sets = biggestFirst.filter(({ kind }) => kind === "set" || this.byColour);
    this.isWhole = runs.length + sets.length === phase.length;
    this.lanes = 2 ** (this.byColour ? COLOURS.length : HIGHEST) - 1;
    this.#size = cardsNeeded([...runs, ...sets]);
    this.#placings = placingsOf(runs.map(({ size }) => size));
    this.#sharings = sharingsOf(sets.map(({ size }) => size));
    this.breadth = this.#placings.length * this.#sharings.length;
  }

  /** As if every card were still unseen, and as many would help at each step. */
  roughTurns({ missing, wanted }: Fit): number {
    const share = sizeOf(wanted) / sizeOf(this.lanes);
    return missing / (WILD_SHARE + share * (1 - WILD_SHARE));
  }

  /** How many cards of a hand the phase has no place for. */
  leftOver(handSize: number): number {
    return Math.max(0, handSize - this.#size);
  }

  /** A Skip has no lane. */
  lanesOf(cards: readonly Card[]): Lane[] {
    return cards.filter(({ kind }) => kind !== "skip").map((card) => this.laneOf(card));
  }

  laneOf(card: Card): Lane {
    if (card.kind !== "number") return WILD;
    return this.byColour ? COLOURS.indexOf(card.colour) : card.number - LOWEST;
  }

  fit(hand: Tally): Fit {
    const rest = this.#rest;
    const held = hand.levels[0] ?? 0;
    let most = 0;
    let wanted = 0;
    let spare = 0;
    for (const { room, height } of this.#sharings) {
      if (height > hand.height) continue;
      const setsAlone = filledIn(room, hand.levels, hand.height);
      for (const runs of this.#placings) {
        if (setsAlone + reachOf(runs, held) < most) continue;
        const filled = this.#takeRuns(hand, runs) + filledIn(room, rest, hand.height);
        if (filled < most) continue;
        if (filled > most) {
          most = filled;
          wanted = spare = 0;
        }
        wanted |= this.#gaps;
        for (let level = 0, below = this.lanes; level <= hand.height; level++) {
          const lanes = rest[level] ?? 0;
          const over = sizeOf(lanes) - (room[level] ?? 0);
          if (over < 0) wanted |= below & ~lanes;
          if (over > 0) spare |= lanes & ~(rest[level + 1] ?? 0);
          below = lanes;
        }
      }
    }
    return { missing: Math.max(0, this.#size - most - hand.wilds), wanted, spare };
  }

  /** The lay-down that sheds most, with its hits, of a hand that lacks nothing. */
  meld(hand: Tally): Meld {
    const rest = this.#rest;
    const held = hand.levels[0] ?? 0;
    const needed = this.#size - hand.wilds;
    let most = 0;
    let open = 0;
    for (const { room, height } of this.#sharings) {
      if (height > hand.height) continue;
      const setsAlone = filledIn(room, hand.levels, hand.height);
      for (const runs of this.#placings) {
        if (setsAlone + reachOf(runs, held) < needed) continue;
        let placed = this.#takeRuns(hand, runs);
        let idleWilds = placed + filledIn(room, rest, hand.height) - needed;
        if (idleWilds < 0) continue;
        let ends = fullest(rest, hand.height, room[0] ?? 0);
        for (let level = 0; level < hand.height; level++) {
          placed += sizeOf((rest[level] ?? 0) & ends);
        }
        let loose = (rest[0] ?? 0) & ~ends;
        for (const run of runs) {
          let longer = lengthened(run, loose);
          const beyond = beside(longer | beside(longer)) & loose;
          if (beyond !== 0 && idleWilds > 0) {
            idleWilds--;
            const bridge = beside(1 << lowestOf(beyond)) & beside(longer);
            longer = lengthened(longer | bridge, loose);
          }
          placed += sizeOf(loose & longer & ~run);
          loose &= ~longer | run;
          ends |= beside(longer) & this.lanes;
        }
        if (placed > most || (placed === most && sizeOf(ends) > sizeOf(open))) {
          most = placed;
          open = ends;
        }
      }
    }
    return { placed: most + hand.wilds, open };
  }

  /** Sets `#rest` and `#gaps`, and says how many cards the runs took. */
  #takeRuns({ levels, height }: Tally, runs: readonly Lanes[]): number {
    const rest = this.#rest;
    for (let level = 0; level <= height + 1; level++) rest[level] = levels[level] ?? 0;
    let taken = 0;
    this.#gaps = 0;
    for (const run of runs) {
      taken += sizeOf(run & (rest[0] ?? 0));
      this.#gaps |= run & ~(rest[0] ?? 0);
      for (let level = 0; level < height; level++) {
        rest[level] = ((rest[level] ?? 0) & ~run) | ((rest[level + 1] ?? 0) & run);
      }
    }
    return taken;
  }
}

/** How many places in the sets are filled when the biggest set has the fullest lane, and so on. */
function filledIn(room: Int32Array, levels: Int32Array, height: number): number {
  let filled = 0;
  for (let level = 0; level < height; level++) {
    filled += Math.min(sizeOf(levels[level] ?? 0), room[level] ?? 0);
  }
  return filled;
}

/** The most places that runs could fill, if they never wanted the same card. */
function reachOf(runs: readonly Lanes[], held: Lanes): number {
  let reach = 0;
  for (const run of runs) reach += sizeOf(run & held);
  return reach;
}

/** So many of the lanes that hold most cards. */
function fullest(levels: Int32Array, height: number, count: number): Lanes {
  let chosen = 0;
  for (let level = height - 1; level >= 0; level--) {
    const lanes = levels[level] ?? 0;
    while (sizeOf(chosen) < count && lanes & ~chosen) chosen |= 1 << lowestOf(lanes & ~chosen);
  }
  return chosen;
}

function beside(run: Lanes): Lanes {
  return ((run << 1) | (run >> 1)) & ~run;
}

function lengthened(run: Lanes, loose: Lanes): Lanes {
  const added = beside(run) & loose;
  return added ? lengthened(run | added, loose) : run;
}

function placingsOf([size, ...others]: readonly number[]): Lanes[][] {
  if (size === undefined) return [[]];
  const runs = Array.from({ length: HIGHEST - size + 1 }, (_, from) => (2 ** size - 1) << from);
  return placingsOf(others).flatMap((placed) =>
    // Twin runs in the other order would be the same placing.
    runs
      .filter((run) => others[0] !== size || run <= (placed[0] ?? 0))
      .map((run) => [run, ...placed]),
  );
}

/** `sizes` go from the biggest down. */
function sharingsOf(sizes: readonly number[]): Sets[] {
  let ways: number[][] = [[]];
  for (const size of sizes) {
    ways = ways.flatMap((way) => [[...way, size], ...way.map((sum, i) => way.with(i, sum + size))]);
  }
  const distinct = new Map(ways.map((way) => [way.toSorted().join(), way]));
  return [...distinct.values()].map((way) => ({
    room: Int32Array.from(
      { length: MOST_LEVELS },
      (_, level) => way.filter((size) => size > level).length,
    ),
    height: way.length === sizes.length ? 0 : (sizes.at(-1) ?? 0) + 1,
  }));
}
