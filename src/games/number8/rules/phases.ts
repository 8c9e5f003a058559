import { HAND_SIZE, NUMBERS } from "./cards.ts";

export const KINDS = ["set", "run", "colour"] as const;
export const SMALLEST_GROUP = 2;
export const MOST_PHASES = 12;

/** One group that a phase asks for, and the fewest cards that it may have. */
export interface Need {
  readonly kind: (typeof KINDS)[number];
  readonly size: number;
}

export type Phase = readonly Need[];

export const set = (size: number): Need => ({ kind: "set", size });
export const run = (size: number): Need => ({ kind: "run", size });
export const colour = (size: number): Need => ({ kind: "colour", size });

export const STANDARD_PHASES: readonly Phase[] = [
  [set(3), set(3)],
  [run(4), set(3)],
  [run(8)],
  [colour(7)],
  [set(2), set(2), set(2)],
  [set(4), run(4)],
  [set(4), set(4)],
  [set(5), run(3)],
];

export const QUICK_PHASES: readonly Phase[] = [
  [set(3), set(3)],
  [run(4), set(3)],
  [set(5), run(3)],
];

export const CLASSIC_PHASES: readonly Phase[] = [
  [set(3), set(3)],
  [set(3), run(4)],
  [set(4), run(4)],
  [run(7)],
  [run(8)],
  [run(9)],
  [set(4), set(4)],
  [colour(7)],
  [set(5), set(2)],
  [set(5), set(3)],
];

/** The index of the phase to play after completing so many. A tie-break replays the last. */
export function phaseIndex(phases: readonly Phase[], completed: number): number {
  return Math.min(completed, phases.length - 1);
}

export function phaseAfter(phases: readonly Phase[], completed: number): Phase {
  return phases[phaseIndex(phases, completed)] ?? [];
}

export function cardsNeeded(phase: Phase): number {
  return phase.reduce((sum, { size }) => sum + size, 0);
}

/** The phase's biggest group, or the first of them if several are equally big. */
export function biggestNeed(phase: Phase): Need {
  return phase.reduce((biggest, need) => (need.size > biggest.size ? need : biggest));
}

/** Equal for two phases exactly when they ask for the same groups, in whatever order. */
export function phaseKey(phase: Phase): string {
  return phase
    .map(({ kind, size }) => `${kind} ${size}`)
    .sort()
    .join();
}

export function sameList(one: readonly Phase[], other: readonly Phase[]): boolean {
  return one.map(phaseKey).join(";") === other.map(phaseKey).join(";");
}

/** Which of the standard eight a phase is, counted from 1, wherever it stands in its own list. */
export function standardNumber(phase: Phase): number | undefined {
  const index = STANDARD_PHASES.map(phaseKey).indexOf(phaseKey(phase));
  return index === -1 ? undefined : index + 1;
}

/** A hand, and the card just drawn. */
const MOST_CARDS = HAND_SIZE + 1;

/** Why nobody could ever lay a phase down. */
export type Flaw =
  | { readonly code: "no-groups" }
  | { readonly code: "group-too-small"; readonly least: number }
  | { readonly code: "run-too-long"; readonly most: number }
  | { readonly code: "too-many-cards"; readonly cards: number; readonly most: number };

/** The pack itself is never the limit: with the Wilds it has sixteen cards for any one set. */
export function flawIn(phase: Phase): Flaw | undefined {
  if (phase.length === 0) return { code: "no-groups" };
  if (phase.some(({ size }) => size < SMALLEST_GROUP)) {
    return { code: "group-too-small", least: SMALLEST_GROUP };
  }
  if (phase.some(({ kind, size }) => kind === "run" && size > NUMBERS.length)) {
    return { code: "run-too-long", most: NUMBERS.length };
  }
  const cards = cardsNeeded(phase);
  return cards > MOST_CARDS ? { code: "too-many-cards", cards, most: MOST_CARDS } : undefined;
}
