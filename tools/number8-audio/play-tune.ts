import { phrase } from "../audio/expression.ts";
import { parseBars } from "../audio/notation.ts";
import type { Tune } from "./tune.ts";

const feel = { tempo: 100, swing: 0.67 };

const OPENING_CHANGES = "Ebmaj7 | Gm7b5 C7b9 | Fm7 | Abm6 | Gm7 C7 | F7 | Fm7 Bb7";
const THEME = `
  r:2 G4 Bb4 D5:3 C5 | Db5:3 Bb4 E4:2 r:2 | r:2 Ab4 C5 Eb5:3 G5 | F5:3 Eb5 B4:3 r |
  r Bb4 D5 F5 E5:2 G5 Bb4 | A4:3 C5 G5:3 r | r Ab5 G5 Eb5 D5:2 C5 Ab4`;
const FIRST = `${THEME} | G4:2 Bb4 F4:3 r:2`;
const SECOND = `
  r F4 G4 Bb4 D5:2 F5 Eb5 | Db5:3 Bb4 E4 G4 Bb4:2 | Ab4:2 r C5 Eb5:2 Ab5 G5 | F5:3 Eb5 B4:2 r Ab4 |
  Bb4 D5 F5 A5 G5:2 E5 D5 | C5:2 A4 Eb5:2 G5:2 r | r Ab5 G5 Eb5 D5 F5 C5 D5 | Eb5+G4:6 r:2`;
const LAST = `${THEME} | G4 Bb4 r Eb5+G4:3 r:2`;

const MIDDLE = `
  C4:3 Eb4 G4:3 F4 | Eb4:2 C4 A3 F#4:3 r | r D4 F4 A4:3 G4 F4 | E4:5 r:3 |
  r Eb4 F#4 Bb4:3 Ab4 F#4 | Eb4:3 B3 F4:3 r | F4 D4 Bb3 D4 E4:2 Db4:2 | C4:3 Eb4 D4:2 r:2`;
const OVER_THE_MIDDLE = `
  r:2 C5+G5:6 | r:8 | r:2 Bb4+F5:6 | r:3 G5 A5 G5 E5 D5 |
  Eb5+Bb5:6 r:2 | r:8 | r:8 | r:5 F5 D5 Bb4`;
const UNDER_THE_LAST = `
  G3:7 r | Bb3:7 r | Ab3:4 C4:4 | B3:7 r | Bb3:7 r | A3:7 r | Ab3:7 r | G3:4 r:4`;

/** An easy stroll in E flat, with room to think. The vibraphone leads, and the tenor has the middle. */
export const PLAY: Tune = {
  title: "One Card Short",
  feel,
  changes: `
    ${OPENING_CHANGES} | Eb6 Bb7 |
    ${OPENING_CHANGES} | Eb6 Eb7 |
    Abmaj7 | Am7b5 D7b9 | Gm7 | C7 | Bmaj7 | Abm7 Db7 | Gm7 C7b9 | Fm7 Bb7 |
    ${OPENING_CHANGES} | Eb6 Bb7`,
  walksFrom: 8,
  saxophone: [
    ...phrase(parseBars(MIDDLE, feel, 16), 68),
    ...phrase(parseBars(UNDER_THE_LAST, feel, 24), 42),
  ],
  vibraphone: [
    ...phrase(parseBars(FIRST, feel), 76),
    ...phrase(parseBars(SECOND, feel, 8), 80),
    ...phrase(parseBars(OVER_THE_MIDDLE, feel, 16), 52),
    ...phrase(parseBars(LAST, feel, 24), 78),
  ],
};
