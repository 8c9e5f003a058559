import { expect, test } from "vitest";
import { addDays, mondayOf } from "./dates.ts";

test.each([
  ["2028-02-28", 1, "2028-02-29"],
  ["2026-12-31", 1, "2027-01-01"],
  ["2026-03-09", -1, "2026-03-08"],
])("%s and %d days is %s", (date, days, later) => {
  expect(addDays(date, days)).toBe(later);
});

test("a week runs from Monday to Sunday, across the new year too", () => {
  const mondays = ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04"].map(mondayOf);
  expect(mondays).toEqual(["2026-12-21", "2026-12-28", "2026-12-28", "2027-01-04"]);
});
