import i18next from "i18next";
import { use, useMemo } from "react";
import type { Refusal } from "#engine/result.ts";
import { isolateData } from "./isolate.ts";
import { type Language, missingLanguages, useLanguage } from "./language.ts";

/** Screen text in i18next's format: `{{name}}` for data, `_one` and `_other` for plurals. */
interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

type WithoutPlural<Key> = Key extends `${infer Base}_${"one" | "other"}` ? Base : Key;

/** Every dotted path in a catalogue, so that a missing key does not compile. */
export type TextKey<Words> = {
  [Key in keyof Words & (string | number)]: Words[Key] extends string
    ? WithoutPlural<`${Key}`>
    : `${Key}.${TextKey<Words[Key]>}`;
}[keyof Words & (string | number)];

/** The same keys in another language: one more or one fewer does not compile. */
export type Translation<Words> = {
  readonly [Key in keyof Words]: Words[Key] extends string ? string : Translation<Words[Key]>;
};

type Download<Words> = () => Promise<{ readonly default: Translation<Words> }>;

/** English is always there. The others are downloaded by the pages that need them. */
type Languages<Words> = { readonly en: Words } & Record<
  Exclude<Language, "en">,
  Download<NoInfer<Words>>
>;

export interface Text<Words> {
  (key: TextKey<Words>, data?: Readonly<Record<string, unknown>>): string;
  /** The sentence under `refusal.CODE`, in this catalogue or else in the frame's. */
  refusal(refusal: Refusal): string;
}

const i18n = i18next.createInstance();
void i18n.init({
  lng: "en",
  fallbackLng: "en",
  fallbackNS: "frame",
  resources: {},
  // React escapes whatever it draws.
  interpolation: { escapeValue: false },
});

interface Wanted {
  readonly language: Language;
  readonly name: string;
  readonly download: Download<unknown>;
  arrival?: Promise<unknown>;
}

/** By language and catalogue. Each download is made once. */
const translations = new Map<string, Wanted>();

/** Registers a catalogue when its page's code loads, and gives the hook that reads it. */
export function addCatalogue<Words extends Catalogue>(
  name: string,
  { en, ...others }: Languages<Words>,
): () => Text<Words> {
  i18n.addResourceBundle("en", name, en);
  for (const language of ["es", "fr"] as const) {
    translations.set(`${language} ${name}`, { language, name, download: others[language] });
  }
  return (useCatalogue<Words>).bind(undefined, name);
}

function useCatalogue<Words>(name: string): Text<Words> {
  const language = useLanguage();
  for (const arrival of [fetchWords(language, name), fetchWords(language, "frame")]) {
    if (arrival) use(arrival);
  }
  return useMemo(() => {
    const t = i18n.getFixedT(language, name);
    const text = (key: string, data?: Readonly<Record<string, unknown>>): string =>
      t(key, isolateData(data));
    const refusal = ({ code, data }: Refusal): string =>
      t([`refusal.${code}`, "refusal.unknown"], isolateData(data));
    return Object.assign(text, { refusal });
  }, [language, name]);
}

/**
 * Every catalogue whose code has loaded comes with the first that is needed, as one promise. A
 * dialog that opens later then has its words, and does not put the page behind a loading screen.
 */
function fetchWords(language: Language, name: string): Promise<unknown> | undefined {
  const needed = translations.get(`${language} ${name}`);
  if (needed && !needed.arrival) {
    const batch = [...translations.values()].filter(
      (each) => each.language === language && !each.arrival,
    );
    const arrival = Promise.all(batch.map(addWords));
    for (const each of batch) each.arrival = arrival;
  }
  return needed?.arrival;
}

/** Never rejects: a page that lacks some of a language's words goes wholly into English. */
async function addWords({ language, name, download }: Wanted): Promise<void> {
  try {
    i18n.addResourceBundle(language, name, (await download()).default);
  } catch {
    missingLanguages.set([...missingLanguages.get(), language]);
  }
}
