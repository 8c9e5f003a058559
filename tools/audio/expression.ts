// What a musician adds to the written notes: small errors of timing, phrasing and vibrato.
import { hashText, Random } from "#engine/random.ts";
import type { Note } from "./notation.ts";

const STEPS = 2 ** 16;

/** Seeded by the name, so that every build makes the same recording. */
export function seededRandom(name: string): Random {
  return new Random({ seed: hashText(name) });
}

/** Any number from `-most` to `most`. */
export function jitter(random: Random, most: number): number {
  return most * ((2 * random.below(STEPS)) / STEPS - 1);
}

/** Varies the timing and loudness of each note a little, and delays them all by `lag` seconds. */
export function humanise(notes: readonly Note[], random: Random, lag = 0): Note[] {
  return notes.map((note) => ({
    ...note,
    at: note.at + lag + jitter(random, 0.007),
    velocity: note.velocity + jitter(random, 6),
  }));
}

/** Plays the high notes and the long ones louder. */
export function phrase(notes: readonly Note[], velocity: number): Note[] {
  const middle = notes.reduce((sum, { pitch }) => sum + pitch, 0) / notes.length;
  return notes.map((note) => ({
    ...note,
    velocity: velocity + 1.1 * (note.pitch - middle) + 14 * Math.min(note.seconds, 0.6) - 5,
  }));
}

/** As on a wind instrument, a long note slides up to its pitch, gains vibrato and then softens. */
export function blow(notes: readonly Note[]): Note[] {
  return notes.map((note) => {
    const seconds = note.seconds - 0.02;
    if (seconds < 0.45) return { ...note, seconds };
    return {
      ...note,
      seconds,
      bend: (time) => -0.6 * Math.exp(-time / 0.035) + vibrato(time, 0.14),
      breath: (time) => 0.74 + 0.26 * Math.sin(Math.PI * (0.25 + (0.75 * time) / seconds)),
    };
  });
}

/** In semitones. It starts late, as a singer's does. */
export function vibrato(time: number, depth: number): number {
  const grown = Math.min(1, Math.max(0, (time - 0.2) / 0.3));
  return depth * grown * Math.sin(2 * Math.PI * 5.3 * time);
}
