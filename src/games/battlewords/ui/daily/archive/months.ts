import { addDays, type Day, mondayOf } from "../../../contests/calendar.ts";

/** A month goes by its first date. */
export function monthOf(date: Day): Day {
  return `${date.slice(0, 7)}-01`;
}

export function monthBefore(month: Day): Day {
  return monthOf(addDays(month, -1));
}

export function monthAfter(month: Day): Day {
  return monthOf(addDays(month, 31));
}

/** Six weeks from the Monday on or before a month's first, which is room for any month. */
export function leafOf(month: Day): Day[] {
  return Array.from({ length: 42 }, (_, index) => addDays(mondayOf(month), index));
}
