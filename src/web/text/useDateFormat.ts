import type { Day } from "#engine/dates.ts";
import type { Language } from "#engine/language.ts";
import { oncePerLanguage } from "./formatters.ts";
import { useLanguage } from "./language.ts";

const FORMATS = {
  full: formatIn({ weekday: "long", day: "numeric", month: "long" }),
  long: formatIn({ dateStyle: "long" }),
  medium: formatIn({ dateStyle: "medium" }),
  short: formatIn({ day: "numeric", month: "short" }),
  month: formatIn({ month: "long", year: "numeric" }),
  weekday: formatIn({ weekday: "short" }),
};

/** Formats a date, or the span from one to another, in the page's language. */
export function useDateFormat(style: keyof typeof FORMATS): (date: Day, until?: Day) => string {
  const language = useLanguage();
  return (date, until) => {
    const format = FORMATS[style](language);
    return until
      ? format.formatRange(new Date(date), new Date(until))
      : format.format(new Date(date));
  };
}

function formatIn(
  options: Intl.DateTimeFormatOptions,
): (language: Language) => Intl.DateTimeFormat {
  // A date parses as midnight UTC, which on the device's own clock may be the day before.
  return oncePerLanguage(
    (language) => new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" }),
  );
}
