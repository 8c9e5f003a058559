import { addDays, type Day, mondayOf } from "../../contests/calendar.ts";
import type { Contest } from "../../contests/contest.ts";

/** Monday's to Sunday's, in the week that holds a date. */
export function dailiesOfWeek(date: Day): Contest[] {
  const monday = mondayOf(date);
  return Array.from({ length: 7 }, (_, days) => ({ kind: "daily", date: addDays(monday, days) }));
}
