import type { Language } from "#engine/language.ts";
import { inLanguage, missingLanguages } from "./language.ts";

/** A sentence with gaps is a function that fills them. */
type Sentence = string | ((data: object) => unknown);

/** A catalogue in one language, as `tools/catalogues.ts` compiles it. */
export interface Messages {
  readonly [key: string]: Messages | Sentence;
}

/** What `import.meta.glob` gives for a folder's `en.json`, `es.json` and `fr.json`. */
export type CatalogueFiles = Readonly<Record<string, () => Promise<unknown>>>;

/** The catalogues that this page has downloaded in any language. They change language together. */
const inUse = new Set<Catalogue>();

/** Resolves once the whole page could be drawn in a language. */
export async function downloadLanguage(language: Language): Promise<void> {
  await Promise.all([...inUse].map((catalogue) => catalogue.download(language)));
}

/** The text of one game, or the text that all share. Each language is downloaded when needed. */
export class Catalogue {
  readonly #files: CatalogueFiles;
  readonly #loads = new Map<Language, Promise<Messages>>();

  constructor(files: CatalogueFiles) {
    this.#files = files;
  }

  /** The same promise every time, for React's `use`. It falls back to English if it must. */
  load(language: Language): Promise<Messages> {
    let load = this.#loads.get(language);
    if (!load) {
      load = this.download(language).catch(() => this.#putPageInEnglish(language));
      this.#loads.set(language, load);
    }
    return load;
  }

  async download(language: Language): Promise<Messages> {
    const messages = (await inLanguage(this.#files, language)()) as Messages;
    inUse.add(this);
    this.#loads.set(language, fulfilled(this.#loads.get(language), messages));
    return messages;
  }

  /** If English cannot be downloaded either, this rejects and the page stays as it is. */
  async #putPageInEnglish(missing: Language): Promise<Messages> {
    const [english] = await Promise.all([this.download("en"), downloadLanguage("en")]);
    missingLanguages.set([...missingLanguages.get(), missing]);
    return english;
  }
}

/** Marks a promise as React does, so that `use` reads it at once, with no loading screen. */
function fulfilled<Value>(promise: Promise<Value> | undefined, value: Value): Promise<Value> {
  return Object.assign(promise ?? Promise.resolve(value), { status: "fulfilled", value });
}
