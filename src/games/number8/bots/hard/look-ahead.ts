import type { Card } from "../../rules/cards.ts";
import type { Chance } from "./chances.ts";
import type { Fit, Pattern } from "./pattern.ts";
import { LANE_COUNT, type Lane, type Lanes, lowestOf, sumOver, Tally, WILD } from "./tally.ts";

/** What an outcome is worth if it comes a turn later, when the round may be over. */
const PATIENCE = 0.8;
/** How many useful draws ahead it looks. */
const DEPTH = 4;
/** A pattern broader than any standard phase is slow to judge, and is followed less far. */
const BROAD = 24;
const BROAD_DEPTH = 2;
/** The turns that it costs to throw a card that the phase needs, while it has one to spare. */
const SET_BACK = 5;
/** More turns than any hand is given. */
const NEVER = 1000;

export interface Goal {
  readonly pattern: Pattern;
  /** How many cards a hand holds between turns. */
  readonly handSize: number;
  /** From 0 to 1: what a turn between laying down and going out costs, beside one before. */
  readonly haste: number;
}

/**
 * How long a hand will take, by expectimax over the cards that could come from either pile. It
 * imagines keeping every card that it draws, since a hand nearly always has a useless one to throw.
 * Inside, a hand is worth `PATIENCE` to the power of the turns that it will take.
 */
export class LookAhead {
  readonly #goal: Goal;
  readonly #hand: Tally;
  readonly #held: Int32Array;
  readonly #fit: Fit;
  readonly #depth: number;
  readonly #unseen = new Float64Array(LANE_COUNT);
  readonly #deck = new Float64Array(LANE_COUNT);
  readonly #pile = new Float64Array(LANE_COUNT);
  /** The chance that a turn offers a lane, from either pile. */
  readonly #either = new Float64Array(LANE_COUNT);
  readonly #worths = new Map<number, number>();

  constructor(goal: Goal, hand: readonly Card[], chances: readonly Chance[]) {
    this.#goal = goal;
    this.#hand = new Tally(goal.pattern.lanesOf(hand));
    this.#held = this.#hand.counts.slice();
    this.#fit = goal.pattern.fit(this.#hand);
    this.#depth = goal.pattern.breadth > BROAD ? BROAD_DEPTH : DEPTH;
    for (const { card, deck, pile } of chances) {
      const lane = goal.pattern.laneOf(card);
      this.#unseen[lane] = (this.#unseen[lane] ?? 0) + 1;
      this.#deck[lane] = (this.#deck[lane] ?? 0) + deck;
      this.#pile[lane] = (this.#pile[lane] ?? 0) + pile;
      this.#either[lane] = (this.#either[lane] ?? 0) + deck + pile;
    }
  }

  /** How many cards the hand lacks. */
  get missing(): number {
    return this.#fit.missing;
  }

  turnsAfterThrowing(card: Card): number {
    const { pattern } = this.#goal;
    const lanes = pattern.lanesOf([card]);
    for (const lane of lanes) this.#hand.remove(lane);
    const { missing } = pattern.fit(this.#hand);
    // Looking into every card that sets the phase back is more work, and gains nothing.
    const isSetBack = missing > this.missing && this.#fit.spare !== 0;
    const worth = isSetBack ? undefined : this.#worthOfHand(missing);
    for (const lane of lanes) this.#hand.add(lane);
    if (worth !== undefined) return turnsIn(worth);
    return this.missing === 0 ? NEVER : turnsIn(this.#worth(this.#depth - 1)) + SET_BACK;
  }

  turnsAfterTaking(card: Card): number {
    return turnsIn(this.#worthWith(this.#goal.pattern.laneOf(card), this.#depth - 1));
  }

  turnsAfterDrawing(): number {
    let worth = 0;
    for (const [lane, chance] of this.#deck.entries()) {
      if (chance > 0) worth += chance * this.#worthWith(lane, this.#depth - 1);
    }
    return turnsIn(worth);
  }

  /** For a hand that holds its phase: the chance that a turn brings one more card to shed. */
  chanceToShedMore(): number {
    const { pattern } = this.#goal;
    const { placed } = pattern.meld(this.#hand);
    return this.#either.reduce((sum, chance, lane) => {
      if (chance === 0) return sum;
      this.#hand.add(lane);
      const gain = pattern.meld(this.#hand).placed - placed;
      this.#hand.remove(lane);
      return gain > 0 ? sum + chance : sum;
    }, 0);
  }

  /** A finished phase is followed through one more draw, to see what else could be shed. */
  #worthOfHand(missing: number): number {
    if (missing > 0) return this.#worth(this.#depth);
    const { pattern } = this.#goal;
    const offers = pattern.meld(this.#hand).open | (1 << WILD);
    return this.#worthOfTurn(pattern.lanes | offers, offers, 0);
  }

  #worthWith(lane: Lane, depth: number): number {
    this.#hand.add(lane);
    const worth = this.#worth(depth);
    this.#hand.remove(lane);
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
    const { pattern, handSize, haste } = this.#goal;
    const { missing, wanted } = pattern.fit(this.#hand);
    if (missing === 0) {
      const { placed, open } = pattern.meld(this.#hand);
      return this.#worthOfWait(open, haste * Math.max(0, handSize - placed));
    }
    const useful = wanted | (1 << WILD);
    if (depth > 0) return this.#worthOfTurn(useful, useful, depth - 1);
    return this.#worthOfWait(wanted, missing + haste * pattern.leftOver(handSize));
  }

  /** A turn that takes a discard of the `offers`, or else draws, until one of the `draws` comes. */
  #worthOfTurn(draws: Lanes, offers: Lanes, depth: number): number {
    let [drawChance, drawWorth, takeChance, takeWorth] = [0, 0, 0, 0];
    for (let rest = draws; rest !== 0; rest &= rest - 1) {
      const lane = lowestOf(rest);
      const imagined = Math.max(0, this.#hand.count(lane) - (this.#held[lane] ?? 0));
      const unseen = this.#unseen[lane] ?? 0;
      if (unseen <= imagined) continue;
      const left = 1 - imagined / unseen;
      const worth = this.#worthWith(lane, depth);
      const drawn = left * (this.#deck[lane] ?? 0);
      const offered = offers & (1 << lane) ? left * (this.#pile[lane] ?? 0) : 0;
      drawChance += drawn;
      drawWorth += drawn * worth;
      takeChance += offered;
      takeWorth += offered * worth;
    }
    const nothing = (1 - takeChance) * (1 - drawChance);
    const gained = takeWorth + (1 - takeChance) * drawWorth;
    return (PATIENCE * gained) / (1 - PATIENCE * nothing);
  }

  /** Waiting for so many cards, each of which may be of any of some lanes, or a Wild. */
  #worthOfWait(lanes: Lanes, cards: number): number {
    const chance = 1 - Math.exp(-sumOver(lanes | (1 << WILD), this.#either));
    return ((PATIENCE * chance) / (1 - PATIENCE * (1 - chance))) ** cards;
  }
}

/** A hand with no hope left is still given a number, so that moves can be compared. */
function turnsIn(worth: number): number {
  return Math.log(worth + 1e-9) / Math.log(PATIENCE);
}
