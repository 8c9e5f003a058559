import type { Entry } from "./entry.ts";

/** The lines of a list's file, where `#` starts a comment. */
export function parseList(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim())
    .filter((line) => line !== "");
}

/** A file whose lines are a word, a space, and what is said of that word. */
export function parseMeanings(text: string): Map<string, string> {
  return new Map(
    parseList(text).map((line) => {
      const [word = "", ...meaning] = line.split(" ");
      return [word, meaning.join(" ")];
    }),
  );
}

/** A list's entries in the order of its file of words. */
export function parseEntries(wordsFile: string, meaningsFile = ""): Entry[] {
  const meanings = parseMeanings(meaningsFile);
  return parseList(wordsFile).map((word) => {
    const meaning = meanings.get(word);
    return meaning ? { word, meaning } : { word };
  });
}
