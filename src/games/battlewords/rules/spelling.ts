/** Every board hides words of these lengths. */
export const WORD_LENGTHS: readonly number[] = [4, 4, 5, 5, 6, 6];

/** A text as the board would spell it: trimmed, in capitals, with no accents. Ñ is its own letter. */
export function spell(text: string): string {
  return text
    .trim()
    .toUpperCase()
    .normalize("NFD")
    .replaceAll("N\u0303", "Ñ")
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .replace(/\p{Mark}/gu, "");
}

/** Whether a spelling could be hidden on a board. */
export function isPlayable(spelling: string): boolean {
  return /^[A-ZÑ]+$/.test(spelling) && WORD_LENGTHS.includes(spelling.length);
}
