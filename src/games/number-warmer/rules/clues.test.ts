import { expect, test } from "vitest";
import { stillPossible, trickyChances } from "./clues.ts";
import { MOST_GUESSES } from "./game.ts";
import { judge } from "./guess.ts";

test("the numbers still possible can be sought in a smaller range", () => {
  const guesses = [
    { number: 1, verdict: "FIRST GUESS" },
    { number: 4, verdict: "WARMER" },
  ];
  expect(stillPossible(guesses, [1, 2, 3, 4, 5])).toEqual([3, 5]);
});

test.each([MOST_GUESSES, 10 * MOST_GUESSES])("chances survive %i unlikely verdicts", (length) => {
  // The number shuffles between 50 and 51, and every other verdict is a SAME that pins it to 51.
  const numberAt = (i) => (i % 2 === 0 ? 41 : 61);
  const guesses = Array.from({ length }, (_, i) => ({
    number: numberAt(i),
    verdict: judge(numberAt(i), i === 0 ? undefined : numberAt(i - 1), 50 + (i % 2)),
  }));
  expect(Object.fromEntries(trickyChances(guesses))).toEqual({ 50: 0.5, 52: 0.5 });
});
