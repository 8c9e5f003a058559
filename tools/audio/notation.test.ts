import { expect, test } from "vitest";
import { hertz, parseBars, parseMelody, parsePitch } from "./notation.ts";

test("pitches have their MIDI numbers and frequencies", () => {
  expect(["C4", "A4", "Bb1", "F#5"].map(parsePitch)).toEqual([60, 69, 34, 78]);
  expect(hertz(60)).toBeCloseTo(261.63, 2);
});

test("swing delays the offbeat and leaves the beat alone", () => {
  const notes = parseMelody("C4 D4 r E4+G4:3", { tempo: 60, swing: 0.75 });
  expect(notes.map(({ at, seconds }) => [at, seconds])).toEqual([
    [0, 0.75],
    [0.75, 0.25],
    [1.75, 1.25],
    [1.75, 1.25],
  ]);
});

test("a slide ends on its second pitch", () => {
  const [note] = parseMelody("C4>G3:2", { tempo: 60 });
  expect([note.pitch, note.bend(0.5), note.bend(1)]).toEqual([60, -2.5, -5]);
});

test("a bar that does not add up is refused, and so is a pitch that is not one", () => {
  expect(() => parseBars("C4:8 | D4:7", { tempo: 60 })).toThrow('"D4:7" has 7 eighths');
  expect(() => parseBars("H4:8", { tempo: 60 })).toThrow("H4 is not a pitch");
});
