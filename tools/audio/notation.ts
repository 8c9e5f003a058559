// Reads written music: pitches, melodies and chord changes.

/** Times are in seconds, and pitches are MIDI's: middle C is 60. */
export interface Note {
  readonly at: number;
  readonly seconds: number;
  readonly pitch: number;
  /** From 1 to 127. */
  readonly velocity: number;
  /** Semitones away from `pitch`, so many seconds into the note. */
  readonly bend?: (seconds: number) => number;
  /** From 0 to 1: how hard a wind player blows, so many seconds into the note. */
  readonly breath?: (seconds: number) => number;
}

export interface Feel {
  /** Beats a minute. */
  readonly tempo: number;
  /** The share of a beat that its first eighth takes: 1/2 is straight, and 2/3 a full swing. */
  readonly swing?: number;
}

export const EIGHTHS_IN_A_BAR = 8;
const LETTERS = "C.D.EF.G.A.B";

/** From 0 for C to 11 for B. */
function parsePitchClass(name: string): number {
  const sharps = name.endsWith("#") ? 1 : name.endsWith("b") ? -1 : 0;
  return LETTERS.indexOf(name.charAt(0)) + sharps;
}

export function parsePitch(written: string): number {
  const [, name, octave] = written.match(/^([A-G][#b]?)(\d)$/) ?? [];
  if (!name) throw new Error(`${written} is not a pitch`);
  return parsePitchClass(name) + 12 * (Number(octave) + 1);
}

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** When an eighth falls, counted from the start of the piece. */
export function timeOf(eighth: number, { tempo, swing = 0.5 }: Feel): number {
  const beat = Math.floor(eighth / 2);
  const within = eighth - 2 * beat;
  const share = within <= 1 ? within * swing : swing + (within - 1) * (1 - swing);
  return ((beat + share) * 60) / tempo;
}

/**
 * Reads a melody. `C4` lasts an eighth and `C4:3` three of them; `r` is a rest, `C4+E4` a
 * chord, `C4>G3` a slide, and `C4!` is accented.
 */
export function parseMelody(written: string, feel: Feel, firstEighth = 0): Note[] {
  let eighth = firstEighth;
  return words(written).flatMap((word) => {
    const at = timeOf(eighth, feel);
    eighth += eighthsIn(word);
    const seconds = timeOf(eighth, feel) - at;
    const [chord = ""] = word.split(/[:!]/);
    if (chord === "r") return [];
    return chord.split("+").map((name) => {
      const [pitch = 0, goal] = name.split(">").map(parsePitch);
      const note = { at, seconds, pitch, velocity: word.includes("!") ? 104 : 84 };
      if (goal === undefined) return note;
      return { ...note, bend: (time: number) => (goal - pitch) * Math.min(1, time / seconds) };
    });
  });
}

/** Reads whole bars, separated by `|`, and refuses one that does not add up. */
export function parseBars(written: string, feel: Feel, firstBar = 0): Note[] {
  return written.split("|").flatMap((bar, index) => {
    const eighths = words(bar).reduce((sum, word) => sum + eighthsIn(word), 0);
    if (eighths !== EIGHTHS_IN_A_BAR) throw new Error(`"${bar.trim()}" has ${eighths} eighths`);
    return parseMelody(bar, feel, (firstBar + index) * EIGHTHS_IN_A_BAR);
  });
}

export function transpose(notes: readonly Note[], semitones: number): Note[] {
  return notes.map((note) => ({ ...note, pitch: note.pitch + semitones }));
}

export function words(written: string): string[] {
  return written.match(/\S+/g) ?? [];
}

function eighthsIn(word: string): number {
  return Number(word.split(":")[1] ?? 1);
}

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
