import type { Day } from "../../../contests/calendar.ts";
import type { DailyRecord } from "../records.ts";
import { counts } from "../streak.ts";

/** What the calendar says of a date. An `extra` game is one that added nothing to a streak. */
export type Mark = "waiting" | "missed" | "begun" | "counted" | "extra";

export function markOf(date: Day, today: Day, record: DailyRecord | undefined): Mark {
  if (!record) return date < today ? "missed" : "waiting";
  if (!record.result) return "begun";
  return counts(record) ? "counted" : "extra";
}
