import { EIGHTHS_IN_A_BAR, parsePitchClass, words } from "./notation.ts";

/** Intervals are in semitones above the root. */
interface Quality {
  /** What the bass may walk on. */
  readonly tones: readonly [root: number, third: number, fifth: number, top: number];
  /** What the piano plays, leaving the root to the bass. */
  readonly voicing: readonly number[];
}

const QUALITIES: Readonly<Record<string, Quality>> = {
  "6": { tones: [0, 4, 7, 9], voicing: [4, 7, 9, 2] },
  maj7: { tones: [0, 4, 7, 11], voicing: [4, 7, 11, 2] },
  "7": { tones: [0, 4, 7, 10], voicing: [4, 10, 2] },
  "7b9": { tones: [0, 4, 7, 10], voicing: [4, 10, 1] },
  m6: { tones: [0, 3, 7, 9], voicing: [3, 7, 9] },
  m7: { tones: [0, 3, 7, 10], voicing: [3, 7, 10] },
  m7b5: { tones: [0, 3, 6, 10], voicing: [3, 6, 10] },
  dim7: { tones: [0, 3, 6, 9], voicing: [3, 6, 9] },
};

export interface Chord extends Quality {
  /** A pitch class. */
  readonly root: number;
  readonly firstEighth: number;
  readonly eighths: number;
}

/** Reads changes such as `F6 | Gm7 C7`, where the chords of a bar share it equally. */
export function parseChanges(written: string): Chord[] {
  return written.split("|").flatMap((bar, index) =>
    words(bar).map((symbol, place, all) => {
      const [, root = "", kind = ""] = symbol.match(/^([A-G][#b]?)(.+)$/) ?? [];
      const quality = QUALITIES[kind];
      if (!quality) throw new Error(`${symbol} is not a chord`);
      const eighths = EIGHTHS_IN_A_BAR / all.length;
      const firstEighth = index * EIGHTHS_IN_A_BAR + place * eighths;
      return { ...quality, root: parsePitchClass(root), firstEighth, eighths };
    }),
  );
}

/** The one pitch of a class in the octave that starts at `lowest`. */
export function pitchFrom(lowest: number, pitchClass: number): number {
  return lowest + ((((pitchClass - lowest) % 12) + 12) % 12);
}
