import { useEffect, useReducer } from "react";
import { hashText, Random } from "#engine/random.ts";
import { type Card, HAND_SIZE, PACK } from "../../rules/cards.ts";
import { type Phase, phaseKey } from "../../rules/phases.ts";
import { closestPlan } from "../../rules/plans.ts";

const DEALS = 2000;
const DEALS_FOR_A_GRADE = 100;
/** A hand takes ten times as long to judge against more groups than this, so fewer are dealt. */
const QUICK_GROUPS = 3;
const DEALS_WHEN_SLOW = 400;
/** The most `draws` that each grade but the hardest allows. */
const GRADE_LIMITS = [4.5, 7.5, 10.25, 16];
export const GRADES = GRADE_LIMITS.length + 1;

export interface Difficulty {
  /** The chance that a dealt hand holds the phase. */
  readonly dealt: number;
  /** How many more cards must be seen, on average, before the phase is among them. */
  readonly draws: number;
  /** An early estimate is good enough for a grade, but not for the odds. */
  readonly settled: boolean;
}

/** Shuffled once, as needed. Every phase is tried on the same packs, so that phases compare fairly. */
const packs: Card[][] = [];
const random = new Random({ seed: hashText("difficulty") });

/**
 * Deals many hands, and yields after each so that the caller can spread the work over frames. It
 * yields a value only twice: an early estimate, and a settled one at the end.
 */
export function* measure(phase: Phase): Generator<Difficulty | undefined, undefined> {
  const deals = phase.length > QUICK_GROUPS ? DEALS_WHEN_SLOW : DEALS;
  let dealt = 0;
  let draws = 0;
  for (let done = 1; done <= deals; done++) {
    const pack = packs[done - 1] ?? random.shuffle(PACK);
    packs[done - 1] = pack;
    const needed = drawsUntilHeld(pack, phase);
    if (needed === 0) dealt++;
    draws += needed;
    const settled = done === deals;
    const reports = settled || done === DEALS_FOR_A_GRADE;
    yield reports ? { dealt: dealt / done, draws: draws / done, settled } : undefined;
  }
}

/** From 1, the easiest. It goes by draws, as they still tell apart phases that are never dealt. */
export function gradeOf({ draws }: Difficulty): number {
  return 1 + GRADE_LIMITS.filter((limit) => draws > limit).length;
}

function drawsUntilHeld(pack: readonly Card[], phase: Phase): number {
  for (let seen = HAND_SIZE; ; ) {
    const { missing } = closestPlan(pack.slice(0, seen), phase);
    if (missing === 0 || seen >= pack.length) return seen - HAND_SIZE;
    // A card fills one slot at most, so at least this many more cards are needed.
    seen += missing;
  }
}

const SLICE_MILLIS = 5;

const known = new Map<string, Difficulty>();

/** How hard a possible phase is. It is measured between frames: roughly at first, then in full. */
export function useDifficulty(phase: Phase): Difficulty | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const key = phaseKey(phase);
    const measuring = measure(phase);
    let timer = setTimeout(work);

    function work(): void {
      const until = performance.now() + SLICE_MILLIS;
      while (!known.get(key)?.settled && performance.now() < until) {
        const { value } = measuring.next();
        if (!value) continue;
        known.set(key, value);
        redraw();
      }
      // Another meter for the same phase may have finished the measuring.
      if (known.get(key)?.settled) redraw();
      else timer = setTimeout(work);
    }

    return () => clearTimeout(timer);
  }, [phase]);
  return known.get(phaseKey(phase));
}
