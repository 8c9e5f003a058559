import type { Language } from "../rules/variant.ts";

/** A chat app that fetches a preview cannot be relied on to say what language its reader speaks. */
export const LANGUAGE_QUERY = "lang";

/** Has the server word a link's preview or file in this language. A page keeps its reader's own. */
export function withLanguage(language: Language, address: string): string {
  if (language === "en") return address;
  const link = new URL(address);
  // First, so that whatever a message sticks to the link's end lands on the ID, which allows for it.
  link.search = `${new URLSearchParams([[LANGUAGE_QUERY, language], ...link.searchParams])}`;
  return link.href;
}
