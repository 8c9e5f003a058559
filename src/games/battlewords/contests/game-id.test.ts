import { expect, test } from "vitest";
import { parseGameId } from "./game-id.ts";

test.each([
  ["BCDF2345", "BCDF2345"],
  ["  BCDF2345\n", "BCDF2345"],
  ["BCDF 2345", "BCDF2345"],
  ["BCDF2345 have a go", "BCDF2345"],
  ["BCDF2345).", "BCDF2345"],
  ["“BCDF2345”!", "BCDF2345"],
  ["BCDF2345?utm_source=chat", "BCDF2345"],
  ["BCDF2345_", "BCDF2345"],
  ["-aB3_x9_", "-aB3_x9_"],
  ["a-longer_original", "a-longer_original"],
  ["?!", ""],
])("%j is read as %j", (text, id) => {
  expect(parseGameId(text)).toBe(id);
});
