import type { Language } from "#web/text/language.ts";
import type { Variant } from "../../rules/variant.ts";
import { LANGUAGE_OF_LIST, ORIGINAL_LIST } from "../../words/list-names.ts";

const LANGUAGES: Readonly<Partial<Record<string, Language>>> = {
  ...LANGUAGE_OF_LIST,
  [ORIGINAL_LIST]: "en",
};

/** The language of a board's words and meanings. Nothing says what a player's own are in. */
export function wordLanguage({ list }: Variant): Language | undefined {
  return LANGUAGES[list];
}
