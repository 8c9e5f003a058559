import { afterEach, describe, expect, test, vi } from "vitest";
import { localDay, offsetAt, untilTomorrow } from "#web/state/local-time.ts";
import { streakOf, uniteRecords } from "./streak.ts";

const HOUR = 3_600_000;
const WON = { score: 40, millis: 90_000, solved: 6, ending: "all-solved" };

const NEW_YORK = "America/New_York";
const LONDON = "Europe/London";
const LORD_HOWE = "Australia/Lord_Howe";
const SANTIAGO = "America/Santiago";
const KIRITIMATI = "Pacific/Kiritimati";
const PAGO_PAGO = "Pacific/Pago_Pago";

afterEach(vi.unstubAllEnvs);

/** Takes the device to a zone, and gives the moment at which its clock shows a time in 2026. */
function at(zone, time) {
  vi.stubEnv("TZ", zone);
  return Date.parse(`2026-${time.replace(" ", "T")}`);
}

function played(zone, time, more = {}) {
  const startedAt = at(zone, time);
  const date = localDay(startedAt);
  return { version: 1, date, startedAt, offset: offsetAt(startedAt), result: WON, ...more };
}

function streakAt(zone, time, records) {
  const now = at(zone, time);
  return streakOf(records, now, offsetAt(now));
}

describe.each([
  [NEW_YORK, "03-07", "03-08", "03-09", 23],
  [NEW_YORK, "10-31", "11-01", "11-02", 25],
  [LONDON, "03-28", "03-29", "03-30", 23],
  [LONDON, "10-24", "10-25", "10-26", 25],
  [LORD_HOWE, "10-03", "10-04", "10-05", 23.5],
  [LORD_HOWE, "04-04", "04-05", "04-06", 24.5],
  [SANTIAGO, "09-05", "09-06", "09-07", 23],
  [SANTIAGO, "04-03", "04-04", "04-05", 25],
])("daylight saving in %s, from %s over %s to %s", (zone, before, change, after, hours) => {
  test.each([
    ["00:00", "23:59", "00:00"],
    ["23:59", "00:00", "23:59"],
  ])("games at %s, %s and %s are a streak", (first, second, third) => {
    const times = [`${before} ${first}`, `${change} ${second}`, `${after} ${third}`];
    const records = times.map((time) => played(zone, time));
    expect(streakAt(zone, `${after} 23:59`, records)).toEqual({ current: 3, best: 3 });
  });

  test("forgives no missed day, however close the games on either side", () => {
    const records = [played(zone, `${before} 23:59`), played(zone, `${after} 00:01`)];
    expect(streakAt(zone, `${after} 00:01`, records.slice(0, 1)).current).toBe(0);
    expect(streakAt(zone, `${after} 00:05`, records)).toEqual({ current: 1, best: 1 });
  });

  test(`the countdown runs out as the day begins, and starts again from ${hours} hours`, () => {
    const eve = at(zone, `${before} 23:00`);
    expect(untilTomorrow(eve)).toBe(HOUR);
    expect(localDay(eve + HOUR - 1)).toBe(`2026-${before}`);
    expect(localDay(eve + HOUR)).toBe(`2026-${change}`);
    expect(untilTomorrow(eve + HOUR)).toBe(hours * HOUR);
  });
});

describe("travel", () => {
  test("New York to London and back keeps a streak", () => {
    const records = [
      played(NEW_YORK, "06-01 22:00"),
      played(LONDON, "06-02 11:00"),
      played(LONDON, "06-03 00:10"),
      played(NEW_YORK, "06-04 23:50"),
    ];
    expect(streakAt(NEW_YORK, "06-05 12:00", records).current).toBe(4);
  });

  test("going west, today may be before the last date played", () => {
    const records = [played(KIRITIMATI, "06-02 09:00"), played(KIRITIMATI, "06-03 00:10")];
    for (const time of ["06-01 23:30", "06-02 12:00", "06-03 12:00", "06-04 23:59"])
      expect(streakAt(PAGO_PAGO, time, records).current).toBe(2);
    expect(streakAt(PAGO_PAGO, "06-05 00:00", records)).toEqual({ current: 0, best: 2 });
  });

  test("going west, a date that comes round again can fill its gap", () => {
    const records = [
      played(KIRITIMATI, "06-01 09:00"),
      played(KIRITIMATI, "06-03 02:00"),
      played(PAGO_PAGO, "06-02 08:00"),
    ];
    expect(streakAt(PAGO_PAGO, "06-02 09:00", records).current).toBe(3);
  });

  test("going east, a date flown over is forgiven, before and after the next game", () => {
    const left = played(PAGO_PAGO, "06-01 20:00");
    expect(streakAt(KIRITIMATI, "06-03 09:00", [left]).current).toBe(1);
    const records = [left, played(KIRITIMATI, "06-03 09:00")];
    expect(streakAt(KIRITIMATI, "06-04 09:00", records).current).toBe(2);
  });

  test("going east, the next game is due by the end of the next date in the zone that was left", () => {
    const left = played(PAGO_PAGO, "06-01 20:00");
    const streakWith = (time) => streakAt(KIRITIMATI, time, [left, played(KIRITIMATI, time)]);
    expect(streakWith("06-04 00:59").current).toBe(2);
    expect(streakWith("06-04 01:00").current).toBe(1);
  });

  test("going west forgives nothing", () => {
    const records = [played(LONDON, "06-01 23:00"), played(NEW_YORK, "06-03 00:10")];
    expect(streakAt(NEW_YORK, "06-03 01:00", records).current).toBe(1);
  });
});

describe("what adds a day", () => {
  const second = (more) =>
    streakAt(LONDON, "06-02 20:00", [
      played(LONDON, "06-02 12:00", more),
      played(LONDON, "06-01 12:00"),
    ]).current;

  test.each([
    ["running out of guesses", { result: { ...WON, solved: 0, ending: "out-of-guesses" } }, 2],
    ["giving up after a word", { result: { ...WON, solved: 1, ending: "gave-up" } }, 2],
    ["giving up with no word", { result: { ...WON, solved: 0, ending: "gave-up" } }, 1],
    ["an unfinished game", { result: undefined }, 1],
    ["a game that the server did not rank", { unranked: true }, 1],
  ])("%s", (_, more, days) => {
    expect(second(more)).toBe(days);
  });

  test("a game that ends after midnight counts for the date on which it began", () => {
    const late = played(NEW_YORK, "06-01 23:58", { result: { ...WON, millis: HOUR } });
    expect(streakAt(NEW_YORK, "06-02 23:59", [late]).current).toBe(1);
    expect(streakAt(NEW_YORK, "06-03 00:00", [late]).current).toBe(0);
  });

  test("a streak waits a day for a game that is under way at midnight", () => {
    const records = [
      played(LONDON, "06-01 12:00"),
      played(LONDON, "06-02 23:58", { result: undefined }),
    ];
    expect(streakAt(LONDON, "06-03 00:01", records).current).toBe(1);
    expect(streakAt(LONDON, "06-04 00:00", records).current).toBe(0);
  });

  test("a first move on the stroke of midnight counts, but not yesterday's played later", () => {
    const yesterdays = (time) => [played(LONDON, time, { date: "2026-06-01" })];
    expect(streakAt(LONDON, "06-02 09:00", yesterdays("06-02 00:00:01")).best).toBe(1);
    expect(streakAt(LONDON, "06-02 09:00", yesterdays("06-02 00:05")).best).toBe(0);
  });

  test("the best streak outlasts a break", () => {
    const dates = ["02-27", "02-28", "03-01", "03-03"];
    const records = dates.map((date) => played(LONDON, `${date} 12:00`));
    expect(streakAt(LONDON, "03-04 12:00", records)).toEqual({ current: 1, best: 3 });
    expect(streakAt(LONDON, "03-04 12:00", [])).toEqual({ current: 0, best: 0 });
  });
});

test("of two devices' games of one date, the same one is kept whichever is imported", () => {
  const bestFirst = [
    played(LONDON, "06-01 12:00"),
    played(LONDON, "06-01 13:00", { result: { ...WON, score: 59 } }),
    played(LONDON, "06-09 08:00", { date: "2026-06-01", unranked: true }),
    played(LONDON, "06-01 07:00", { result: undefined }),
  ];
  for (const [index, better] of bestFirst.entries()) {
    for (const worse of bestFirst.slice(index)) {
      expect(uniteRecords(better, worse)).toBe(better);
      expect(uniteRecords(worse, better)).toBe(better);
    }
  }
});
