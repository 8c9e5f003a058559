import { expect, test } from "vitest";
import { dayAt } from "#engine/dates.ts";
import { dailyStatus, parseDay } from "./calendar.ts";

test.each(["2026-03-08", "2026-10-25"])(
  "all through %s, every real time zone's date is open",
  (date) => {
    const zones = ["Pacific/Kiritimati", "Pacific/Chatham", "America/New_York", "Etc/GMT+12"];
    for (const timeZone of zones) {
      const calendar = new Intl.DateTimeFormat("sv", { timeZone });
      for (let hour = 0; hour < 24; hour += 0.25) {
        const now = Date.parse(date) + hour * 3_600_000;
        expect(dailyStatus(calendar.format(now), now)).toBe("open");
      }
    }
  },
);

test("a date is open for 50 hours", () => {
  const opens = Date.parse("2026-03-10T10:00Z");
  const closes = opens + 50 * 3_600_000;
  const seasons = [opens - 1, opens, closes - 1, closes].map((now) =>
    dailyStatus("2026-03-11", now),
  );
  expect(seasons).toEqual(["to-come", "open", "open", "archived"]);
  expect(dayAt(opens, 14 * 60)).toBe("2026-03-11");
});

test("a date is read with a sentence's end stuck to it, and nothing else is", () => {
  const typed = ["2026-03-11", "2026-03-11).", "2026-03-11_ ", "2026-03-111", "2026-02-30", ""];
  expect(typed.map(parseDay)).toEqual([
    ...Array(3).fill("2026-03-11"),
    ...Array(3).fill(undefined),
  ]);
});
