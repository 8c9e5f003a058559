import { hashText, Random, type Seed } from "#engine/random.ts";
import { HAND_SIZE } from "./cards.ts";
import { biggestNeed, type Phase, SMALLEST_GROUP } from "./phases.ts";

/** The Springfield Events. Seeds shuffle this list, so its order is part of every stored game. */
export const TWISTS = [
  "donut-day",
  "meltdown",
  "snow-day",
  "garage-sale",
  "blackout",
  "monorail",
  "spite-fence",
  "lottery",
] as const;
export type Twist = (typeof TWISTS)[number];

export interface RoundRules {
  readonly handSize: number;
  /** Whether every hand is dealt at least one Wild. */
  readonly wildEach: boolean;
  /** What may be taken from the discard pile. */
  readonly takes: "all-but-skips" | "nothing";
  /** How many turns a Skip costs its target. */
  readonly turnsSkipped: number;
  /** Whose groups a player may hit on. */
  readonly hits: "anyone" | "own";
  /** How many cards fewer a phase's biggest group needs. */
  readonly discount: number;
  /** Whether whoever goes out moves on two phases. */
  readonly outLeaps: boolean;
}

const USUAL: RoundRules = {
  handSize: HAND_SIZE,
  wildEach: false,
  takes: "all-but-skips",
  turnsSkipped: 1,
  hits: "anyone",
  discount: 0,
  outLeaps: false,
};

const TWISTED: Readonly<Record<Twist, RoundRules>> = {
  "donut-day": { ...USUAL, wildEach: true },
  meltdown: { ...USUAL, handSize: 12 },
  "snow-day": { ...USUAL, turnsSkipped: 0 },
  "garage-sale": { ...USUAL, turnsSkipped: 2 },
  blackout: { ...USUAL, takes: "nothing" },
  monorail: { ...USUAL, discount: 1 },
  "spite-fence": { ...USUAL, hits: "own" },
  lottery: { ...USUAL, outLeaps: true },
};

export function rulesUnder(twist: Twist | undefined): RoundRules {
  return twist ? TWISTED[twist] : USUAL;
}

/** A phase as this round's twist changes it. No group shrinks below a pair. */
export function phaseUnderTwist(phase: Phase, twist: Twist | undefined): Phase {
  const { discount } = rulesUnder(twist);
  if (discount === 0) return phase;
  const biggest = phase.indexOf(biggestNeed(phase));
  return phase.map((need, i) =>
    i === biggest ? { ...need, size: Math.max(SMALLEST_GROUP, need.size - discount) } : need,
  );
}

/**
 * The twist of a round, counted from 1. All come up before any repeats, and none comes twice
 * running. They use their own random sequence, so the twists reveal nothing about the shuffles.
 */
export function twistOfRound(seed: Seed, roundNumber: number): Twist | undefined {
  const random = new Random({ seed: hashText(`twists ${seed}`) });
  const drawn: Twist[] = [];
  while (drawn.length < roundNumber) {
    const pile = random.shuffle(TWISTS);
    if (pile[0] !== drawn.at(-1)) drawn.push(...pile);
  }
  return drawn[roundNumber - 1];
}
