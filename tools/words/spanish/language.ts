import { cuss } from "cuss/es";
import { spell } from "../../../src/games/battlewords/rules/spelling.ts";
import type { IsWord, Language } from "../frequent-words.ts";
import { packagedWords } from "../sources.ts";

export const spanish: Language = {
  name: "spanish",
  blocked: [...Object.keys(cuss), ...packagedWords("naughty-words/es.json")],
  asListed: (word) => spell(word).toLowerCase(),
  isBaseForm,
};

/** An infinitive, or a word that has a plural and is no plural, tense or participle itself. */
function isBaseForm(word: string, isWord: IsWord): boolean {
  if (/[aeií]r$/.test(word)) return true;
  if (/(?:[sáéíó]|[^d]ía|[ae]n)$/.test(word)) return false;
  const [, stem, vowel] = word.match(/^(.+)([aií])d[oa]$/) ?? [];
  const verbs = vowel === "a" ? [`${stem}ar`] : [`${stem}er`, `${stem}ir`];
  if (stem && verbs.some(isWord)) return false;
  return isWord(/[aeiou]$/.test(word) ? `${word}s` : `${word.replace(/z$/, "c")}es`);
}
