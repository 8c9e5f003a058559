import { expect, test } from "vitest";
import { warmthOf } from "./Thermometer.tsx";

test.each([
  [[], 0],
  [["FIRST GUESS"], 0],
  [["FIRST GUESS", "WARMER"], 0.45],
  [["FIRST GUESS", "WARMER", "SAME", "WARMER"], 0.7],
  [["FIRST GUESS", "WARMER", "WARMER", "COLDER"], -0.45],
  [["FIRST GUESS", "COLDER", "COLDER", "COLDER", "COLDER"], -0.88],
  [["FIRST GUESS", "COLDER", "CORRECT"], 1],
])("%j has a warmth of %s", (verdicts, warmth) => {
  expect(warmthOf(verdicts.map((verdict) => ({ verdict })))).toBe(warmth);
});
