import { expect, test } from "vitest";
import { stopwatch } from "../../stopwatch.ts";
import { placeOf } from "./notation.ts";

test("a place is its column's letter and its row's number", () => {
  expect(placeOf({ row: 0, col: 0 })).toBe("A1");
  expect(placeOf({ row: 3, col: 11 })).toBe("L4");
});

test.each([
  [-400, "0:00"],
  [7_999, "0:07"],
  [750_000, "12:30"],
  [3_723_000, "1:02:03"],
])("%i ms reads %s", (duration, reading) => {
  expect(stopwatch(duration)).toBe(reading);
});
