import { expect, test } from "vitest";
import { verdictSound } from "./sounds.ts";

const notes = (verdict, warmth) =>
  verdictSound(verdict, warmth)
    .filter(({ wave }) => wave !== "noise")
    .map(({ pitch }) => pitch);

test.each([
  ["WARMER", 0.45, 1],
  ["COLDER", -0.45, -1],
  ["SAME", 0.45, 0],
])("the tune of %s goes the way that the verdict does", (verdict, warmth, way) => {
  const tune = notes(verdict, warmth);
  expect(Math.sign(tune.at(-1) - tune[0])).toBe(way);
});

test("the warmer the thermometer, the higher the last note", () => {
  const ends = [
    notes("COLDER", -0.7),
    notes("COLDER", -0.45),
    notes("FIRST GUESS", 0),
    notes("WARMER", 0.45),
    notes("WARMER", 0.7),
  ].map((tune) => tune.at(-1));
  expect([...new Set(ends)].toSorted((one, other) => one - other)).toEqual(ends);
});
