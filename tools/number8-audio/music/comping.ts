import type { Random } from "#engine/random.ts";
import { type Chord, pitchFrom } from "../../audio/score/chords.ts";
import { type Feel, type Note, parsePitch, timeOf } from "../../audio/score/notation.ts";

/** Every voicing is folded into the octave above this, so each moves little to reach the next. */
const LOWEST = parsePitch("F3");

/** In eighths from the start of the chord. At -1 the piano gets there just ahead of the bass. */
type Stab = readonly [start: number, length: number];

// biome-ignore format: a rhythm a line
const WHOLE_BAR: readonly (readonly Stab[])[] = [
  [[0, 2], [3, 1]],
  [[0, 1.5], [3, 3]],
  [[1, 1], [4, 2]],
  [[-1, 3], [5, 1]],
  [[2, 1], [5, 2]],
  [[0, 6]],
];
const HALF_BAR: readonly (readonly Stab[])[] = [[[0, 2]], [[0, 3]], [[1, 1.5]]];

/** The piano's chords, in a rhythm that keeps changing. */
export function comping(chords: readonly Chord[], feel: Feel, chance: Random): Note[] {
  return chords.flatMap(({ root, voicing, firstEighth, eighths }) =>
    chance.pick(eighths > 4 ? WHOLE_BAR : HALF_BAR).flatMap(([start, length]) => {
      const at = timeOf(firstEighth + start, feel);
      const seconds = timeOf(firstEighth + start + length, feel) - at;
      const velocity = start % 2 === 0 ? 54 : 61;
      return voicing.map((step) => ({
        at,
        seconds,
        velocity,
        pitch: pitchFrom(LOWEST, root + step),
      }));
    }),
  );
}
