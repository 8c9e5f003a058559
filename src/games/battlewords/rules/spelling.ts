/** A standard board hides words of these lengths. */
export const WORD_LENGTHS: readonly number[] = [4, 4, 5, 5, 6, 6];

/** A custom board hides words of any length from the one to the other. */
export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 15;

/** Spaces, hyphens and apostrophes, in the forms that keyboards and word processors give them. */
const SEPARATORS = /[\s\p{Dash_Punctuation}\u00ad'‘’ʼ`´]/gu;

/** An article is told from the start of a word by the space or apostrophe after it. */
const LEADING_ARTICLE =
  /^\s*(?:(?:the|an?|to|el|l[aeo]s?|un[aeo]?s?|des?|du|der|die|das)\s|l['‘’ʼ`´])/i;

/** A text as the board would spell it: trimmed, in capitals, with no accents. Ñ is its own letter. */
export function spell(text: string): string {
  // Dealing spells every word of a list, and nearly all need no more than this.
  if (/^[a-z]*$/.test(text)) return text.toUpperCase();
  return text
    .trim()
    .toUpperCase()
    .normalize("NFD")
    .replaceAll("N\u0303", "Ñ")
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .replace(/\p{Mark}/gu, "");
}

/** Whether a spelling could be hidden on a standard board. */
export function isPlayable(spelling: string): boolean {
  return /^[A-ZÑ]+$/.test(spelling) && WORD_LENGTHS.includes(spelling.length);
}

/** The letters of a word or phrase that take a cell on a custom board. */
export function lettersOf(text: string): string {
  return spell(text.replace(SEPARATORS, ""));
}

/** Whether these letters could be hidden on a custom board. */
export function canHide(letters: string): boolean {
  const { length } = letters;
  return length >= SHORTEST_WORD && length <= LONGEST_WORD && /^[A-ZÑ]+$/.test(letters);
}

/** "la casa", but "l'eau". */
export function withArticle(article: string | undefined, word: string): string {
  if (!article) return word;
  return /\p{Letter}$/u.test(article) ? `${article} ${word}` : article + word;
}

/** Whether what was typed is this word, with or without an article before it. */
export function isAnswerTo(typed: string, word: { text: string; article?: string }): boolean {
  const letters = lettersOf(typed);
  return (
    letters === word.text ||
    letters === lettersOf(word.article ?? "") + word.text ||
    lettersOf(typed.replace(LEADING_ARTICLE, "")) === word.text
  );
}
