// What a player adds to the written notes.
import type { Random } from "#engine/random.ts";
import { stray } from "./chance.ts";
import type { Note } from "./notation.ts";

/** No two notes are quite on time or quite as loud. `lag` is how far behind the beat they sit. */
export function loosen(notes: readonly Note[], chance: Random, lag = 0): Note[] {
  return notes.map((note) => ({
    ...note,
    at: note.at + lag + stray(chance, 0.007),
    velocity: note.velocity + stray(chance, 6),
  }));
}

/** A tune leans into its high notes and its long ones. */
export function phrase(notes: readonly Note[], velocity: number): Note[] {
  const middle = notes.reduce((sum, { pitch }) => sum + pitch, 0) / notes.length;
  return notes.map((note) => ({
    ...note,
    velocity: velocity + 1.1 * (note.pitch - middle) + 14 * Math.min(note.seconds, 0.6) - 5,
  }));
}

/** A horn scoops into a long note, lets a vibrato grow, and eases off before the next. */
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
