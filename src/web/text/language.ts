import { createContext, use } from "react";
import * as z from "zod/mini";
import { bestLanguage, LANGUAGES, type Language } from "#engine/language.ts";
import { defineSetting } from "../saved/setting.ts";
import { makeObservable } from "../state/observable.ts";

export const chosenLanguage = defineSetting(
  "language",
  z.enum(LANGUAGES),
  bestLanguage(navigator.languages ?? []),
);

/** Those of which a catalogue failed to download. Some browsers try again only after a reload. */
export const missingLanguages = makeObservable<readonly Language[]>([]);

export const PageLanguage = createContext<Language>("en");

/** The language that this page is in, for `Intl`. */
export function useLanguage(): Language {
  return use(PageLanguage);
}

/** Picks a language's file from what `import.meta.glob` found in a catalogue's folder. */
export function inLanguage<File>(files: Readonly<Record<string, File>>, language: Language): File {
  const found = Object.entries(files).find(([path]) => path.endsWith(`/${language}.json`));
  if (!found) throw new Error(`A catalogue has no ${language}.json`);
  return found[1];
}
