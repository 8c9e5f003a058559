// What compiled sentences call: the library's own functions, and our formatters.

import type { Language } from "#engine/language.ts";

export { plural, select } from "@messageformat/runtime";

/** An `Intl` format is slow to make and quick to use, so each is made once, when first needed. */
export function oncePerLanguage<Format>(
  make: (language: Language) => Format,
): (language: Language) => Format {
  const made: Partial<Record<Language, Format>> = {};
  return (language) => {
    made[language] ??= make(language);
    return made[language];
  };
}

const numberFormat = oncePerLanguage((language) => new Intl.NumberFormat(language));
const listFormat = oncePerLanguage((language) => new Intl.ListFormat(language));

/** The `#` in a plural. */
export function number(language: Language, value: number, offset: number): string {
  const count = value - offset;
  // Most counts need no separator, and a page's first number format takes milliseconds to make.
  return /^\d{1,3}$/.test(`${count}`) ? `${count}` : numberFormat(language).format(count);
}

/** `{names, list}` */
export function list(items: readonly unknown[], language: Language): string {
  return listFormat(language).format(items.map(String));
}

/** `{at, day}`. Its format is not kept, because the device's time zone may change. */
export function day(time: Date | number, language: Language): string {
  return new Intl.DateTimeFormat(language, { dateStyle: "medium" }).format(time);
}

/** `{seconds, wait}` */
export function wait(time: number, language: Language): string {
  const seconds = Math.max(1, Number(time));
  const words = new Intl.RelativeTimeFormat(language);
  if (seconds < 60) return words.format(seconds, "second");
  if (seconds < 3600) return words.format(Math.ceil(seconds / 60), "minute");
  return words.format(Math.ceil(seconds / 3600), "hour");
}
