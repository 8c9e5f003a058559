import i18next from "i18next";
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal } from "#engine/result.ts";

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

/** Registers a catalogue when its page's code loads, and gives the hook that reads it. */
export function addCatalogue<Words extends Catalogue>(
  name: string,
  languages: { readonly en: Words },
): () => Text<Words> {
  for (const [language, words] of Object.entries(languages)) {
    i18n.addResourceBundle(language, name, words);
  }
  return (useCatalogue<Words>).bind(undefined, name);
}

function useCatalogue<Words>(name: string): Text<Words> {
  const { t } = useTranslation(name, { i18n, useSuspense: false });
  return useMemo(() => {
    const text = (key: string, data?: Readonly<Record<string, unknown>>): string =>
      t(key, { ...data });
    const refusal = ({ code, data }: Refusal): string =>
      t([`refusal.${code}`, "refusal.unknown"], { ...data });
    return Object.assign(text, { refusal });
  }, [t]);
}
