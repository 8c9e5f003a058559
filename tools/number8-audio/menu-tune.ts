import { phrase } from "../audio/expression.ts";
import { parseBars, transpose } from "../audio/notation.ts";
import type { Tune } from "./tune.ts";

const feel = { tempo: 120, swing: 0.65 };

const OPENING_CHANGES = "F6 | A7b9 | Dm7 | Cm7 F7 | Bb6 | Bdim7";
const OPENING = `
  r A4 C5 D5:2 A4 C5:2 | C#5:3 E5 r G5 F5 E5 | F5:2 D5 A4:3 r C5 | Eb5 D5 C5 G4 A4:2 r:2 |
  r D5 F5 G5:2 D5 F5:2 | Ab5:3 F5 r D5 B4 D5`;
const FIRST = `${OPENING} | C5:2 E5 G5 F#5 Eb5 C5 A4 | Bb4:2 D5 G4:3 r:2`;
const SECOND = `${OPENING} | Bb4 D5 F5 A5 G5 E5 Db5 Bb4 | A4 C5 r F4:4 r`;
const LAST = `${OPENING} | Bb4 D5 F5 A5 G5 E5 Db5 Bb4 | A4 C5 r F5:2 r:3`;

const MIDDLE = `
  Db5:2 F5 Ab5:2 C6 Bb5 Ab5 | G5:3 F5 Db5:2 r Bb4 | C5 Eb5 G5 Bb5:3 G5 Eb5 | Ab5:3 G5 F5:2 r:2 |
  D5 F#5 A5 C#6 B5 G#5 F5 D5 | C#5:2 E5 G#5:4 r | G5 E5 C5 B4 A4 C5 F#5 A5 | Bb5:2 A5 F5 E5:2 r:2`;
const UNDER_THE_MIDDLE = `
  r:2 Ab3:6 | G3:6 r:2 | r:2 C4:6 | Eb4:6 r:2 | D4:7 r | C#4:6 r:2 | C4:7 r | Bb3:5 r:3`;
const ANSWERS = `
  r:8 | r:8 | r:4 F5 A5 C6:2 | r:5 F5 A5 C6 | D6+G5:4 r:4 | r:8 | r:8 | r:4 D6 C6 A5 G5`;

/** A medium swing in F. The tenor has the tune, and the vibraphone a middle in A flat and A. */
export const MENU: Tune = {
  title: "Sprinkles on Top",
  feel,
  changes: `
    ${OPENING_CHANGES} | Am7 D7b9 | Gm7 C7 |
    ${OPENING_CHANGES} | Gm7 C7b9 | F6 |
    Bbm7 | Eb7 | Abmaj7 | Fm7 | Bm7 E7b9 | Amaj7 | Am7 D7 | Gm7 C7 |
    ${OPENING_CHANGES} | Gm7 C7b9 | F6 C7`,
  walksFrom: 0,
  saxophone: [
    ...phrase(transpose(parseBars(`${FIRST} | ${SECOND}`, feel), -12), 78),
    ...phrase(parseBars(UNDER_THE_MIDDLE, feel, 16), 50),
    ...phrase(transpose(parseBars(LAST, feel, 24), -12), 80),
  ],
  vibraphone: [
    ...phrase(parseBars(ANSWERS, feel, 8), 66),
    ...phrase(parseBars(MIDDLE, feel, 16), 88),
    ...phrase(parseBars(LAST, feel, 24), 70),
  ],
};
