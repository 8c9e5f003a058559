import { readFileSync } from "node:fs";
import { LANGUAGE_OF_LIST, type ListEntry, type ListName, parseEntries } from "./lists.ts";

/** A list from the disk, for code that does not run in a page. */
export function readBuiltInList(name: ListName): ListEntry[] {
  const meanings = LANGUAGE_OF_LIST[name] === "en" ? read(`${name}.meanings.txt`) : undefined;
  return parseEntries(read(`${name}.txt`), meanings);
}

function read(file: string): string {
  return readFileSync(`${import.meta.dirname}/${file}`, "utf8");
}
