import { withoutPartOfSpeech } from "./parts-of-speech.ts";

/** A bullet (Word's paste as private-use characters), a tick box, or 1. 1) (1) #1 a) iv. */
const MARK =
  /^(?:[-–—*+>•◦▪■□●○‣⁃·☐☑✓✔→➢\p{Co}]+|\[[ x]?\]|[(#]?\d{1,6}(?:\s?[.):°º-]+|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s)|o(?=\t))\s*/iu;
const EMOJI = /\p{Extended_Pictographic}|\uFE0F|\u200d/gu;
const BEFORE_WORD = /^["'“‘„«*_`[¿¡\s]+/;
const AFTER_WORD = new Set(`"'”’“»*_\`].,;:!?… \t`);
/** Language teachers list "la flor" and "to bloom". */
const ARTICLE = /^(?:(?:an?|the|to|el|l[ae]s?|los|un[ae]?) (?=\S+$)|l['’](?=\S+$))/i;
/** "seed (n.)" */
const ASIDE = / ?\([^()]*\)$/;
const QUOTED = /^(?:"(.*)"|“([^“”]*)”|« ?([^«»]*?) ?»)$/;

export function isMarked(text: string): boolean {
  return withoutMark(text) !== text;
}

export function withoutMark(text: string): string {
  return text.replace(MARK, "").replace(MARK, "");
}

/** Without the numbering, quotes and punctuation that people put around a word. */
export function bareWord(text: string): string {
  if (/^[a-z]*$/i.test(text)) return text;
  const plain = withoutPartOfSpeech(text).replace(EMOJI, "").replace(BEFORE_WORD, "");
  const opened = withoutMark(plain).replace(BEFORE_WORD, "");
  return trimEnd(trimEnd(opened, AFTER_WORD).replace(ASIDE, ""), AFTER_WORD).replace(ARTICLE, "");
}

export function isOneWord(text: string): boolean {
  return /^[\p{L}\uFFFD][\p{L}\p{M}\uFFFD'’-]*$/u.test(bareWord(text));
}

export function caseOf(text: string): "lower" | "upper" | "capitalised" {
  const word = bareWord(text);
  if (word === word.toLowerCase()) return "lower";
  return word === word.toUpperCase() ? "upper" : "capitalised";
}

/** Without quotes around the whole, and on one line. */
export function bareText(text: string): string {
  const flat = text.replace(/\s+/g, " ").trim();
  const [, straight, curly, angled] = QUOTED.exec(flat) ?? [];
  if (straight?.replaceAll('""', "").includes('"')) return flat;
  return straight?.replaceAll('""', '"') ?? curly ?? angled ?? flat;
}

/** A pattern that ends in `+$` would take quadratic time over a long run of these. */
export function trimEnd(text: string, characters: ReadonlySet<string>): string {
  let end = text.length;
  while (characters.has(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
