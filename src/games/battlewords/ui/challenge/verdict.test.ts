import { expect, test } from "vitest";
import { verdictOn } from "./verdict.ts";

test.each([
  [41, 900_000, "more-points"],
  [40, 59_999, "quicker"],
  [40, 60_900, "level"],
  [40, 61_000, "slower"],
  [39, 1000, "fewer-points"],
])("against 40 in 1:00, %i in %i ms is %s", (score, millis, verdict) => {
  expect(verdictOn({ score, millis }, { score: 40, millis: 60_400 })).toBe(verdict);
});

test.each([1000, 90_000])("against no points in 1:00, none in %i ms is level", (millis) => {
  expect(verdictOn({ score: 0, millis }, { score: 0, millis: 60_000 })).toBe("level");
});
