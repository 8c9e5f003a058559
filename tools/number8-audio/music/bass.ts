import type { Random } from "#engine/random.ts";
import { type Chord, pitchFrom } from "../../audio/score/chords.ts";
import { type Feel, type Note, parsePitch, timeOf } from "../../audio/score/notation.ts";

const LOWEST_ROOT = parsePitch("A1");

/**
 * A note on every beat: the root, then tones of the chord on the way to a note that leads into the
 * next root. Before `walksFrom`, in eighths, it plays only every other beat.
 */
export function walkingBass(
  chords: readonly Chord[],
  feel: Feel,
  walksFrom: number,
  chance: Random,
): Note[] {
  return chords.flatMap((chord, index) => {
    const next = chords[(index + 1) % chords.length] ?? chord;
    const step = chord.firstEighth < walksFrom ? 4 : 2;
    const pitches = walk(chord, pitchFrom(LOWEST_ROOT, next.root), chord.eighths / step, chance);
    const pluck = (pitch: number, eighth: number, eighths: number, velocity: number): Note => {
      const at = timeOf(eighth, feel);
      return { at, seconds: 0.93 * (timeOf(eighth + eighths, feel) - at), pitch, velocity };
    };
    return pitches.flatMap((pitch, beat) => {
      const eighth = chord.firstEighth + beat * step;
      const velocity = beat % 2 === 0 ? 92 : 86;
      const skips = beat > 0 && beat === pitches.length - 1 && chance.below(5) === 0;
      if (!skips) return [pluck(pitch, eighth, step, velocity)];
      return [pluck(pitch, eighth, step - 1, velocity), pluck(pitch, eighth + step - 1, 1, 66)];
    });
  });
}

function walk(chord: Chord, goal: number, beats: number, chance: Random): number[] {
  const root = pitchFrom(LOWEST_ROOT, chord.root);
  const [, third, fifth, top] = chord.tones;
  if (beats === 1) return [root];
  if (beats === 2) return [root, root + chance.pick([third, fifth, fifth - 12])];

  const rising = [root, root + third, root + fifth];
  const falling = [root, root + top - 12, root + fifth - 12];
  const path = root - LOWEST_ROOT >= 4 && goal < root ? falling : rising;
  const last = path.at(-1) ?? root;
  const [near, far] = last > goal ? [goal + 1, goal - 1] : [goal - 1, goal + 1];
  return [...path, near === last ? far : near];
}
