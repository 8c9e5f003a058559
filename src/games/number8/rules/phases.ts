/** One group that a phase asks for, and the fewest cards that it may have. */
export interface Need {
  readonly kind: "set" | "run" | "colour";
  readonly size: number;
}

export type Phase = readonly Need[];

const set = (size: number): Need => ({ kind: "set", size });
const run = (size: number): Need => ({ kind: "run", size });
const colour = (size: number): Need => ({ kind: "colour", size });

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

/** The index of the phase to play after completing so many. A tie-break replays the last. */
export function phaseIndex(phases: readonly Phase[], completed: number): number {
  return Math.min(completed, phases.length - 1);
}

export function phaseAfter(phases: readonly Phase[], completed: number): Phase {
  return phases[phaseIndex(phases, completed)] ?? [];
}
