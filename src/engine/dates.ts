// biome-ignore-all lint/style/noRestrictedGlobals: `Date` only converts here, and never reads the clock

import * as z from "zod/mini";
import { DAY, MINUTE } from "./durations.ts";
import type { Millis } from "./game.ts";

/** A calendar date, as `2026-03-29`. It is in no time zone, and dates sort as text. */
export type Day = string;

export const day = z.iso.date();

/** The date on a clock that is `offset` minutes ahead of UTC. */
export function dayAt(moment: Millis, offset: number): Day {
  return new Date(moment + offset * MINUTE).toISOString().slice(0, 10);
}

export function addDays(date: Day, days: number): Day {
  return dayAt(Date.parse(date) + days * DAY, 0);
}

/** The Monday that begins a date's week. */
export function mondayOf(date: Day): Day {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}
