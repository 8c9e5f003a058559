import { parseList } from "./list-file.ts";
import type { ListName } from "./list-names.ts";

/** Each list is a download of its own, fetched when a board first needs it. */
const FILES: Readonly<Record<ListName, () => Promise<{ default: string }>>> = {
  classic: () => import("./classic.txt?raw"),
  fourth_grade: () => import("./fourth_grade.txt?raw"),
  wordlist: () => import("./wordlist.txt?raw"),
};

export async function loadList(name: ListName): Promise<string[]> {
  return parseList((await FILES[name]()).default);
}
