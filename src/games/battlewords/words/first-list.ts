import type { Language } from "#engine/language.ts";
import type { ListName } from "./lists.ts";

/** The list that a player of each language gets until they choose one. */
export const FIRST_LIST: Readonly<Record<Language, ListName>> = {
  en: "classic",
  es: "spanish",
  fr: "french",
};
