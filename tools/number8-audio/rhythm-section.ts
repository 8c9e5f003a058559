// The bass, piano and drum parts, which are made up from the chords of a tune.
import type { Random } from "#engine/random.ts";
import { DRUMS } from "../audio/instruments.ts";
import {
  type Chord,
  EIGHTHS_IN_A_BAR,
  type Feel,
  type Note,
  parsePitch,
  pitchFrom,
  timeOf,
} from "../audio/notation.ts";

const LOWEST_ROOT = parsePitch("A1");

/**
 * A note on every beat: the root, then tones of the chord on the way to a note that leads into the
 * next root. Before `walksFrom`, in eighths, it plays only every other beat.
 */
export function walkingBass(
  chords: readonly Chord[],
  feel: Feel,
  walksFrom: number,
  random: Random,
): Note[] {
  return chords.flatMap((chord, index) => {
    const next = chords[(index + 1) % chords.length] ?? chord;
    const step = chord.firstEighth < walksFrom ? 4 : 2;
    const pitches = walk(chord, pitchFrom(LOWEST_ROOT, next.root), chord.eighths / step, random);
    const pluck = (pitch: number, eighth: number, eighths: number, velocity: number): Note => {
      const at = timeOf(eighth, feel);
      return { at, seconds: 0.93 * (timeOf(eighth + eighths, feel) - at), pitch, velocity };
    };
    return pitches.flatMap((pitch, beat) => {
      const eighth = chord.firstEighth + beat * step;
      const velocity = beat % 2 === 0 ? 92 : 86;
      const skips = beat > 0 && beat === pitches.length - 1 && random.below(5) === 0;
      if (!skips) return [pluck(pitch, eighth, step, velocity)];
      return [pluck(pitch, eighth, step - 1, velocity), pluck(pitch, eighth + step - 1, 1, 66)];
    });
  });
}

function walk(chord: Chord, goal: number, beats: number, random: Random): number[] {
  const root = pitchFrom(LOWEST_ROOT, chord.root);
  const [, third, fifth, top] = chord.tones;
  if (beats === 1) return [root];
  if (beats === 2) return [root, root + random.pick([third, fifth, fifth - 12])];

  const rising = [root, root + third, root + fifth];
  const falling = [root, root + top - 12, root + fifth - 12];
  const path = root - LOWEST_ROOT >= 4 && goal < root ? falling : rising;
  const last = path.at(-1) ?? root;
  const [near, far] = last > goal ? [goal + 1, goal - 1] : [goal - 1, goal + 1];
  return [...path, near === last ? far : near];
}

/** Every voicing is folded into the octave above this, so each moves little to reach the next. */
const LOWEST_PIANO_NOTE = parsePitch("F3");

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
export function comping(chords: readonly Chord[], feel: Feel, random: Random): Note[] {
  return chords.flatMap(({ root, voicing, firstEighth, eighths }) =>
    random.pick(eighths > 4 ? WHOLE_BAR : HALF_BAR).flatMap(([start, length]) => {
      const at = timeOf(firstEighth + start, feel);
      const seconds = timeOf(firstEighth + start + length, feel) - at;
      const velocity = start % 2 === 0 ? 54 : 61;
      return voicing.map((step) => ({
        at,
        seconds,
        velocity,
        pitch: pitchFrom(LOWEST_PIANO_NOTE, root + step),
      }));
    }),
  );
}

type Stroke = readonly [drum: number, eighth: number, velocity: number];

const { kick, tap, slap, swirl, pedal, ride } = DRUMS;

// biome-ignore format: a limb a line
const TIME: readonly Stroke[] = [
  [swirl, 0, 62], [swirl, 2, 52], [swirl, 4, 62], [swirl, 6, 52],
  [pedal, 2, 58], [pedal, 6, 58],
  [kick, 0, 36], [kick, 4, 30],
];
// biome-ignore format: one bar
const FILL: readonly Stroke[] = [
  [tap, 4, 52], [tap, 4 + 2 / 3, 44], [tap, 5, 56], [slap, 6, 62], [slap, 7, 70], [kick, 7, 50],
];
const SWING_BEAT = [0, 2, 3, 4, 6, 7];
const MIDDLE_SECTION = 2;

/** The right hand moves to the cymbal for the middle section, and each section ends in a fill. */
export function brushes(bars: number, feel: Feel, random: Random): Note[] {
  return Array.from({ length: bars }).flatMap((_, bar) => {
    const drum = Math.floor(bar / 8) === MIDDLE_SECTION ? ride : tap;
    const beat = SWING_BEAT.map((eighth): Stroke => [drum, eighth, eighth % 4 === 2 ? 62 : 44]);
    const hand = bar % 8 === 7 ? [...beat.slice(0, 3), ...FILL] : beat;
    const asides: Stroke[] = random.below(4) === 0 ? [[slap, random.pick([1, 5]), 38]] : [];
    return [...TIME, ...hand, ...asides].map(([pitch, eighth, velocity]) => ({
      at: timeOf(bar * EIGHTHS_IN_A_BAR + eighth, feel),
      seconds: 55 / feel.tempo,
      pitch,
      velocity,
    }));
  });
}
