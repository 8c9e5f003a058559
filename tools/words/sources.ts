import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseList } from "../../src/games/battlewords/words/lists.ts";

/** A file of a package, or one of ours by its path from this folder. */
export function readSource(specifier: string): string {
  return readFileSync(fileURLToPath(import.meta.resolve(specifier)), "utf8");
}

/** A package's JSON array of words. */
export function packagedWords(specifier: string): string[] {
  return JSON.parse(readSource(specifier));
}

/** One of our own files of words, which has many to a line. */
export function reviewedWords(path: string): Set<string> {
  return new Set(parseList(readSource(path)).flatMap((line) => line.split(" ")));
}
