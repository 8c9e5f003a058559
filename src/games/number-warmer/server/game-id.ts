import type { Random } from "#engine/random.ts";

const RANGES = [
  { from: 1, to: 100 },
  { from: 101, to: 9999 },
];

/** A free ID: one that is quick to say if there is one, and nothing if every ID is held. */
export function drawGameId(held: ReadonlySet<number>, random: Random): number | undefined {
  for (const { from, to } of RANGES) {
    const free = Array.from({ length: to - from + 1 }, (_, i) => from + i).filter(
      (id) => !held.has(id),
    );
    if (free.length > 0) return random.pick(free);
  }
  return undefined;
}
