// "Night Watch": 24 slow bars in D. The piano has the theme, a horn the middle, a flute the return.

import { blow, phrase } from "../audio/expression.ts";
import {
  EIGHTHS_IN_A_BAR,
  type Note,
  parseBars,
  parsePitch,
  timeOf,
  words,
} from "../audio/notation.ts";

const feel = { tempo: 75 };

/**
 * Each chord from its bass up. Its scale has all of D, E, F sharp, A and B, the notes of the game's
 * effects, so those are in key whenever they fall.
 */
const VOICINGS = {
  Dmaj9: "D3 A3 C#4 E4 F#4",
  "D/F#": "F#2 D3 A3 E4 F#4",
  Em9: "E2 B2 G3 D4 F#4",
  E9: "E2 B2 G#3 D4 F#4",
  "F#m7": "F#2 C#3 A3 C#4 E4",
  Gmaj9: "G2 D3 A3 B3 F#4",
  A9sus: "A2 E3 G3 B3 D4",
  Am9: "A2 E3 G3 C4 E4",
  Bm9: "B2 F#3 A3 D4 F#4",
  Cmaj9: "C3 G3 B3 D4 E4",
};

const CHANGES: readonly (readonly (keyof typeof VOICINGS)[])[] = [
  ["Dmaj9", "Gmaj9", "F#m7", "Bm9", "Em9", "D/F#", "Gmaj9", "A9sus"],
  ["Bm9", "E9", "Gmaj9", "F#m7", "Cmaj9", "Am9", "Em9", "A9sus"],
  ["Dmaj9", "Gmaj9", "F#m7", "Bm9", "Em9", "A9sus", "Dmaj9", "Gmaj9"],
];
const [MIDDLE_BAR, RETURN_BAR] = [8, 16];

const OPENING = "A4:2 F#5:3 E5 D5 E5 | F#5:3 D5 B4:4 | A4:2 E5:3 C#5 B4 C#5 | D5:3 C#5 B4:2 r:2";
const THEME = `${OPENING} |
  B4:2 G5:3 F#5 E5 F#5 | A5:3 F#5 D5:3 E5 | F#5:2 B4:2 D5:3 B4 | E5:7 r`;
const MIDDLE = `
  F#4:6 E4 D4 | G#4:4 B4:2 G#4:2 | A4:3 F#4 D4:3 E4 | C#4:2 E4:4 r:2 |
  G4:3 A4 B4:4 | C5:3 B4 G4:2 E4:2 | F#4:3 G4 B4:2 A4 G4 | E4:6 r:2`;
const RETURN = `${OPENING} |
  B4:2 G5:3 F#5 G5 A5 | B5:3 A5 E5:3 F#5 | D5:7 r | r:8`;

const OVER_THE_MIDDLE = `
  r:3 C#6 D6 F#5:3 | r:8 | r:3 B5 A5 F#5:3 | r:5 A5 C#6 E6 |
  r:4 F#6:2 D6:2 | r:8 | r:8 | r:4 B5 A5 E5 D5`;
const UNDER_THE_RETURN = `
  r:8 | r:5 D6 B5 A5 | r:8 | r:5 F#5 A5 C#6 |
  B5:8 | r:8 | r:3 A5 E6 C#6 A5:2 | r:2 A5 F#5 D5 B4:3`;

const chords = CHANGES.flat().map((name) => words(VOICINGS[name]).map(parsePitch));
const BAR = timeOf(EIGHTHS_IN_A_BAR, feel);
/** A chord is let go just before the next, which may need the same note. */
const HELD = BAR - 0.04;

export const SECONDS = chords.length * BAR;

/** For each eighth, which note of the chord the harp plucks. It thins out to leave the horn room. */
const [ROLLING, SPARSE] = ["01234321", "01.2..1."];

function roll(chord: readonly number[], bar: number): Note[] {
  const pattern = bar >= MIDDLE_BAR && bar < RETURN_BAR ? SPARSE : ROLLING;
  return [...pattern].flatMap((place, eighth) => {
    const pitch = chord[Number(place)];
    if (pitch === undefined) return [];
    const late = timeOf(eighth, feel);
    // Each bar swells to its crest and falls away.
    const velocity = 56 + 12 * Math.sin((Math.PI * eighth) / EIGHTHS_IN_A_BAR);
    return { at: bar * BAR + late, seconds: HELD - late, pitch, velocity };
  });
}

function hold(chord: readonly number[], bar: number): Note[] {
  // The strings are fullest in the middle of the piece.
  const velocity = 48 + 16 * Math.sin((Math.PI * bar) / chords.length);
  return chord.map((pitch) => ({ at: bar * BAR, seconds: HELD, pitch, velocity }));
}

export const PARTS = {
  piano: phrase(parseBars(THEME, feel), 52),
  horn: phrase(parseBars(MIDDLE, feel, MIDDLE_BAR), 56),
  flute: blow(phrase(parseBars(RETURN, feel, RETURN_BAR), 58)),
  celesta: phrase(parseBars(`${OVER_THE_MIDDLE} | ${UNDER_THE_RETURN}`, feel, MIDDLE_BAR), 52),
  harp: chords.flatMap(roll),
  strings: chords.flatMap(hold),
};
