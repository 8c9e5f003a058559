import { withArticle } from "../rules/spelling.ts";

/** A word that a board may hide. */
export interface ListEntry {
  /** In lower case, with its accents, spaces, hyphens and apostrophes, and without its article. */
  readonly word: string;
  /** Such as "la" or "l'". It is shown, and not hidden. */
  readonly article?: string;
  readonly meaning?: string;
}

/** A word with its article. No two entries of a list are written out alike. */
export function writtenOut({ article, word }: ListEntry): string {
  return withArticle(article, word);
}

export const LIST_NAMES = ["classic", "fourth_grade", "wordlist", "spanish", "french"] as const;

export type ListName = (typeof LIST_NAMES)[number];

/** The list of a challenge that the original game made. All of its words are English. */
export const ORIGINAL_LIST = "original";

export const LANGUAGE_OF_LIST = {
  classic: "en",
  fourth_grade: "en",
  wordlist: "en",
  spanish: "es",
  french: "fr",
} as const satisfies Record<ListName, string>;

/** The lines of a list's file, where `#` starts a comment. */
export function parseList(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "");
}

/** Parses a file in which each line is a word, a space and its meaning. */
export function parseMeanings(text: string): Map<string, string> {
  return new Map(
    parseList(text).map((line) => {
      const [word = "", ...meaning] = line.split(" ");
      return [word, meaning.join(" ")];
    }),
  );
}

/** One word's meaning in such a file. For a board's six words, this is far quicker than parsing it. */
export function findMeaning(text: string, word: string): string | undefined {
  const start = text.startsWith(`${word} `) ? 0 : text.indexOf(`\n${word} `);
  if (start < 0) return undefined;
  const end = text.indexOf("\n", start + 1);
  return parseMeanings(text.slice(start, end < 0 ? undefined : end)).get(word);
}

/** A list's entries in the order of its file of words. */
export function parseEntries(wordsFile: string, meaningsFile = ""): ListEntry[] {
  const meanings = parseMeanings(meaningsFile);
  return parseList(wordsFile).map((word) => {
    const meaning = meanings.get(word);
    return meaning ? { word, meaning } : { word };
  });
}
