import { expect, test } from "vitest";
import { hashText, Random } from "../random.ts";
import { drawCode, parseCode } from "./code.ts";

test("a code has six characters, with no vowel and none that looks like another", () => {
  const random = new Random({ seed: hashText("codes") });
  const codes = Array.from({ length: 500 }, () => drawCode(random));
  expect(codes.filter((code) => parseCode(code) !== code || code.length !== 6)).toEqual([]);
  expect(codes.join("")).not.toMatch(/[AEIOUY0Q1L2Z5S8BG]/);
});

test.each(["k7m-x4p", " K7M X4P ", "k 7 m – x 4 p", "Ｋ７ＭＸ４Ｐ", "\u200eK7MX4P"])(
  "%j is read as K7MX4P",
  (typed) => expect(parseCode(typed)).toBe("K7MX4P"),
);

test.each(["", "K7MX4", "K7MX4PP", "K7MX4O", "47"])("%j is no code", (typed) =>
  expect(parseCode(typed)).toBeUndefined(),
);
