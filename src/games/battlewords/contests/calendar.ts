import { type Day, day, dayAt, daysBetween } from "#engine/dates.ts";
import type { Millis } from "#engine/game.ts";

/** Parses the date in a link, ignoring punctuation that a chat message has added after it. */
export function parseDay(text: string): Day | undefined {
  return day.safeParse(text.replace(/[^\p{L}\p{N}]+$/u, "")).data;
}

/** Where the archive begins. */
export const FIRST_DAY: Day = "2026-01-01";

/** A daily puzzle's number. The archive begins with No. 1. */
export function puzzleNumber(date: Day): number {
  return daysBetween(FIRST_DAY, date) + 1;
}

/** The UTC offsets, in minutes, of the first and the last time zone to reach a date. */
const EASTMOST = 14 * 60;
const WESTMOST = -12 * 60;

/** A date is open from when it begins anywhere until it has ended everywhere: 50 hours. */
export function dailyStatus(date: Day, now: Millis): "to-come" | "open" | "archived" {
  if (date > dayAt(now, EASTMOST)) return "to-come";
  return date < dayAt(now, WESTMOST) ? "archived" : "open";
}
