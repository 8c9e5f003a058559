import { expect, test } from "vitest";
import { judge, parseWholeNumber } from "./guess.ts";

test.each([
  [40, undefined, "FIRST GUESS"],
  [50, undefined, "CORRECT"],
  [45, 40, "WARMER"],
  [61, 40, "COLDER"],
  [60, 40, "SAME"],
  [50, 40, "CORRECT"],
])("with 50 hidden, %s after %s is %s", (guess, previous, verdict) => {
  expect(judge(guess, previous, 50)).toBe(verdict);
});

test.each(["47", " 47 ", "0047", "４７", "\u3000４7\u00a0"])("%j is 47", (typed) => {
  expect(parseWholeNumber(typed)).toBe(47);
});

test.each(["", "4.7", "-4", "1e1", "0x10", "4 7", "ten", "4²", "½"])(
  "%j is not a whole number",
  (typed) => expect(parseWholeNumber(typed)).toBeUndefined(),
);
