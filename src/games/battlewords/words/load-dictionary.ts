import type { Language } from "#engine/language.ts";
import en from "./dictionaries/en.txt?url";
import es from "./dictionaries/es.txt?url";
import fr from "./dictionaries/fr.txt?url";
import { type Dictionary, parseDictionary } from "./dictionary.ts";
import { download } from "./download.ts";

const URLS: Readonly<Record<Language, string>> = { en, es, fr };

const loading = new Map<Language, Promise<Dictionary>>();

/**
 * Downloads a language's dictionary once, and again only after a failure. It is one file, so the
 * request says nothing about a guess.
 */
export function loadDictionary(language: Language): Promise<Dictionary> {
  const begun = loading.get(language);
  if (begun) return begun;
  const dictionary = download(URLS[language]).then(parseDictionary);
  loading.set(language, dictionary);
  dictionary.catch(() => loading.delete(language));
  return dictionary;
}
