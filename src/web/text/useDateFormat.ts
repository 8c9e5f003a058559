import { useMemo } from "react";
import type { Day } from "#engine/dates.ts";
import { useLanguage } from "./language.ts";

const STYLES = {
  full: { weekday: "long", day: "numeric", month: "long" },
  long: { dateStyle: "long" },
  medium: { dateStyle: "medium" },
  short: { day: "numeric", month: "short" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Formats a date, or the span from one to another, in the page's language. */
export function useDateFormat(style: keyof typeof STYLES): (date: Day, until?: Day) => string {
  const language = useLanguage();
  return useMemo(() => {
    // A date parses as midnight UTC, which on the device's own clock may be the day before.
    const format = new Intl.DateTimeFormat(language, { ...STYLES[style], timeZone: "UTC" });
    return (date, until) =>
      until ? format.formatRange(new Date(date), new Date(until)) : format.format(new Date(date));
  }, [language, style]);
}
