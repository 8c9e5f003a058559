/** The languages that the site speaks. */
export const LANGUAGES = ["en", "es", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of a browser's languages that Rumpus speaks. */
export function bestLanguage(wanted: readonly string[]): Language {
  const bases = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
  return bases.find((base): base is Language => LANGUAGES.some((each) => each === base)) ?? "en";
}

/** The language is in the link, because a chat app that fetches a preview may not send it. */
const QUERY = "lang";

/**
 * Adds the language in which the server should write the link's preview or CSV. Pages ignore it and
 * use the reader's own language.
 */
export function withLanguage(language: Language, address: string): string {
  if (language === "en") return address;
  const link = new URL(address);
  // The language goes first, so that any punctuation after the link ends up on the ID, whose parser
  // removes it.
  link.search = `${new URLSearchParams([[QUERY, language], ...link.searchParams])}`;
  return link.href;
}

/** The language that a link names, or else English. */
export function languageOfLink(link: URL): Language {
  const named = link.searchParams.get(QUERY)?.toLowerCase();
  return LANGUAGES.find((language) => named?.startsWith(language)) ?? "en";
}
