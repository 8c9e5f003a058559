/** A bullet, a tick box, or 1. 1) (1) #1 a) iv. Word's bullets paste as private-use characters. */
const LIST_MARKER =
  /^(?:[-–—*+>•◦▪■□●○‣⁃·☐☑✓✔→➢\p{Co}]+|\[[ x]?\]|[(#]?\d{1,6}(?:\s?[.):°º-]+|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s)|o(?=\t))\s*/iu;
const EMOJI = /\p{Extended_Pictographic}|\uFE0F|\u200d/gu;
const BEFORE_WORD = /^["'“‘„«*_`[¿¡\s]+/;
const AFTER_WORD = new Set(`"'”’“»*_\`].,;:!?… \t`);
/** Language teachers list "la flor" and "to bloom". */
const ARTICLE = /^(?:(?:an?|the|to|el|l[ae]s?|los|un[ae]?) (?=\S+$)|l['’](?=\S+$))/i;
/** A note in brackets, as in "seed (n.)". */
const ASIDE = / ?\([^()]*\)$/;
const QUOTED = /^(?:"(.*)"|“([^“”]*)”|« ?([^«»]*?) ?»)$/;

export function hasMarker(text: string): boolean {
  return withoutMarker(text) !== text;
}

export function withoutMarker(text: string): string {
  return text.replace(LIST_MARKER, "").replace(LIST_MARKER, "");
}

/** Without the numbering, quotes and punctuation that people put around a word. */
export function bareWord(text: string): string {
  if (/^[a-z]*$/i.test(text)) return text;
  const plain = withoutPartOfSpeech(text).replace(EMOJI, "").replace(BEFORE_WORD, "");
  const opened = withoutMarker(plain).replace(BEFORE_WORD, "");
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

/** A loop, because a regular expression ending in `+$` takes quadratic time on a long run. */
export function trimEnd(text: string, characters: ReadonlySet<string>): string {
  let end = text.length;
  while (characters.has(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** In English, Spanish and French, with the genders that dictionaries give beside them. */
const ABBREVIATED =
  "n|nm|nf|v|vb|vt|vi|tr|intr|adj|adv|prep|prép|pron|conj|interj|art|det|s|sust|subst|m|f|masc|fem|fém|pl";
const SPELLED_OUT =
  "noun|verb|adjective|adverb|preposition|pronoun|conjunction|sustantivo|nombre|verbo|adjetivo|adverbio|preposición|pronombre|nom|verbe|adjectif|adverbe|préposition|pronom|masculino|femenino|masculin|féminin";
const IN_BRACKETS = `[(\\[](?:(?:${ABBREVIATED}|${SPELLED_OUT})(?:[.,/ ]{1,3}|(?=[)\\]]))){1,4}[)\\]]`;
const DOTTED = `(?:${ABBREVIATED})\\.(?:[ /]?(?:${ABBREVIATED})\\.){0,3}`;
const PART_OF_SPEECH = `(?: ?${IN_BRACKETS}|,? ${DOTTED})`;

/** After a part of speech, a comma or a tab starts another word or cell rather than a meaning. */
const BEFORE_MEANING = new RegExp(
  `^((?:\\p{L}{1,3} )?[^\\s,;|:=(]{1,40}?)${PART_OF_SPEECH}(?: *[-:=–—→]+>? *| +)([^\\s,;|/].*)$`,
  "iu",
);
const AT_END = new RegExp(`(\\p{L})${PART_OF_SPEECH}$`, "iu");

/** Splits "brave (adj.) showing courage", "wander v. to walk without aim" or "fleur n.f. …". */
export function splitAtPartOfSpeech(text: string): { head: string; meaning: string } | undefined {
  const [, head, meaning] = BEFORE_MEANING.exec(text) ?? [];
  return head && meaning && /\p{L}/u.test(head) ? { head, meaning } : undefined;
}

function withoutPartOfSpeech(text: string): string {
  return text.replace(AT_END, "$1");
}
