import classicMeanings from "./classic.meanings.txt?url";
import classic from "./classic.txt?url";
import { download } from "./download.ts";
import fourthGradeMeanings from "./fourth_grade.meanings.txt?url";
import fourthGrade from "./fourth_grade.txt?url";
import french from "./french.txt?url";
import type { LookUp } from "./glossary.ts";
import { findMeaning, type ListEntry, type ListName, parseEntries, parseList } from "./lists.ts";
import spanish from "./spanish.txt?url";
import wordlistMeanings from "./wordlist.meanings.txt?url";
import wordlist from "./wordlist.txt?url";

const URLS: Readonly<Record<ListName, { words: string; meanings?: string }>> = {
  classic: { words: classic, meanings: classicMeanings },
  fourth_grade: { words: fourthGrade, meanings: fourthGradeMeanings },
  wordlist: { words: wordlist, meanings: wordlistMeanings },
  spanish: { words: spanish },
  french: { words: french },
};

/** Downloads one list, and no other. Rejects if a download fails. */
export async function loadList(name: ListName): Promise<ListEntry[]> {
  const { words, meanings } = URLS[name];
  return parseEntries(...(await Promise.all([download(words), meanings && download(meanings)])));
}

/** A list's words without their meanings, which are most of its size. */
export async function loadWords(name: ListName): Promise<string[]> {
  return parseList(await download(URLS[name].words));
}

/** A list's meanings by themselves. Rejects if the download fails. */
export async function loadMeanings(name: ListName): Promise<LookUp> {
  const { meanings } = URLS[name];
  const file = meanings ? await download(meanings) : "";
  return (word) => findMeaning(file, word);
}
