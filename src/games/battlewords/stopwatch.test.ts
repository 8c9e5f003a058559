import { expect, test } from "vitest";
import { stopwatch } from "./stopwatch.ts";

test.each([
  [-400, "0:00"],
  [7_999, "0:07"],
  [750_000, "12:30"],
  [3_723_000, "1:02:03"],
])("%i ms reads %s", (duration, reading) => {
  expect(stopwatch(duration)).toBe(reading);
});
