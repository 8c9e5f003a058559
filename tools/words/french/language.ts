import { cuss } from "cuss/fr";
import type { IsWord, Language } from "../frequent-words.ts";
import { packagedWords } from "../sources.ts";

export const french: Language = {
  name: "french",
  blocked: [...Object.keys(cuss), ...packagedWords("naughty-words/fr.json")],
  asListed: (word) => word.replaceAll("œ", "oe"),
  isBaseForm,
};

/** An infinitive, or a word that has a plural and is no plural or regular participle itself. */
function isBaseForm(word: string, isWord: IsWord): boolean {
  if (/(?:er|ir|re)$/.test(word)) return true;
  if (/[sx]$/.test(word)) return !isWord(word.slice(0, -1)) && !word.endsWith("aux");
  if (/ée?$/.test(word) && isWord(word.replace(/ée?$/, "er"))) return false;
  if (/ie?$/.test(word) && isWord(word.replace(/ie?$/, "ir"))) return false;
  if (word.endsWith("a") && isWord(`${word}i`)) return false;
  return [`${word}s`, `${word}x`, word.replace(/al$/, "aux")].some(
    (plural) => plural !== word && isWord(plural),
  );
}
