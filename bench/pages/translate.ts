// Routes name their controls in English. This finds what the catalogues call them in each language.

import type { Language } from "#engine/language.ts";
import { type Control, SELECTORS } from "./controls.ts";

type Sentences = ReadonlyMap<string, string>;

const FOLDERS = [...new Bun.Glob("src/**/en.json").scanSync()].map((file) =>
  file.slice(0, -"en.json".length),
);

/** Every sentence of a language, by its folder and key. */
async function readSentences(language: Language): Promise<Sentences> {
  const flatten = (key: string, value: string | object): [string, string][] =>
    typeof value === "string"
      ? [[key, value]]
      : Object.entries(value).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
  const catalogues = FOLDERS.map(async (folder) =>
    flatten(folder, await Bun.file(`${folder}${language}.json`).json()),
  );
  return new Map((await Promise.all(catalogues)).flat());
}

const SENTENCES: Record<Language, Sentences> = {
  en: await readSentences("en"),
  es: await readSentences("es"),
  fr: await readSentences("fr"),
};

interface Named extends Omit<Control, "pattern"> {
  readonly sentence: string;
}

/** A control in any language. */
export type Target = Control | Named;

/** A control whose name begins with a sentence, given as an English catalogue has it. */
export function named(role: keyof typeof SELECTORS, sentence: string): Target {
  return { role, selector: SELECTORS[role], sentence };
}

export function translate(wanted: Target, language: Language): Control {
  if (!("sentence" in wanted)) return wanted;
  const { sentence, ...kind } = wanted;
  const patterns = [...SENTENCES.en]
    .filter(([, english]) => english === sentence)
    .map(([key]) => SENTENCES[language].get(key) ?? sentence)
    .map((translated) =>
      translated
        .split(/\{\w+\}/)
        .map(RegExp.escape)
        .join(".+"),
    );
  if (patterns.length === 0) throw new Error(`No catalogue has the sentence "${sentence}"`);
  return { ...kind, pattern: `^(${patterns.join("|")})` };
}
