import type { Language } from "#web/text/language.ts";
import type { Variant } from "../rules/variant.ts";
import type { Slot } from "../rules/view.ts";
import { LANGUAGE_OF_LIST, ORIGINAL_LIST } from "../words/lists.ts";

export type KnownWord = Exclude<Slot, { kind: "hidden" }>;

export function knownWords(slots: readonly Slot[]): KnownWord[] {
  return slots.filter((slot) => slot.kind !== "hidden");
}

/** The word as it is written, if that has accents which the board leaves off. */
export function accented({ word, written }: KnownWord): string | undefined {
  return written?.toUpperCase() === word.text ? undefined : written;
}

const LANGUAGES: Readonly<Partial<Record<string, Language>>> = {
  ...LANGUAGE_OF_LIST,
  [ORIGINAL_LIST]: "en",
};

/** The language that a board's words are sure to be in. Nothing says what a player's own are in. */
export function listLanguage({ list }: Pick<Variant, "list">): Language | undefined {
  return LANGUAGES[list];
}

/** The language in which a screen reader should say a board's words and meanings. */
export function wordLanguage(variant: Variant): Language | undefined {
  return variant.language ?? listLanguage(variant);
}
