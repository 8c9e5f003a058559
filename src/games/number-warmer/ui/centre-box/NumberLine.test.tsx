import { render } from "@testing-library/react";
import { expect, test } from "vitest";
import { plainEnding } from "#tests/support/number-warmer/endings.ts";
import { NumberLine } from "./NumberLine.tsx";

function wordsFor(guesses, tricky = false) {
  const { container } = render(<NumberLine view={{ tricky, first: 0, guesses }} />);
  return container.querySelector("p").textContent;
}

test.each([
  [0, "Still possible: 1–100"],
  [1, "Still possible: 1–19 and 21–100"],
  [2, "Still possible: 41–59 and 61–100"],
  [3, "It can only be 50!"],
  [4, "It was 50!"],
])("after %i guesses it says: %s", (count, words) => {
  expect(wordsFor(plainEnding([20, 60, 40, 50]).guesses.slice(0, count))).toBe(words);
});

test("a tricky number has stepped away from where it was cornered", () => {
  const { guesses } = plainEnding([40, 60, 50]);
  expect(wordsFor(guesses.slice(0, 2), true)).toBe("Still possible: 49 and 51");
});

test("numbers too scattered to list are counted", () => {
  const far = Array.from({ length: 4 }, () => ({ seat: 0, number: 60, verdict: "SAME" }));
  const cornered = plainEnding([40, 60, 50]).guesses.slice(0, 2);
  expect(wordsFor([...cornered, ...far], true)).toBe("Still possible: 6 numbers between 45 and 55");
});
