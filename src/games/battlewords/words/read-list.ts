import { readFileSync } from "node:fs";
import type { Entry } from "./entry.ts";
import { parseEntries } from "./list-file.ts";
import { LANGUAGE_OF_LIST, type ListName } from "./list-names.ts";

/** A list from the disk, for code that does not run in a page. */
export function readList(name: ListName): Entry[] {
  const meanings = LANGUAGE_OF_LIST[name] === "en" ? read(`${name}.meanings.txt`) : undefined;
  return parseEntries(read(`${name}.txt`), meanings);
}

function read(file: string): string {
  return readFileSync(`${import.meta.dirname}/${file}`, "utf8");
}
