import { spell } from "../../rules/spelling.ts";
import { bareWord } from "./trimming.ts";

export type Header = "word" | "meaning" | "other";

/** In English, Spanish and French, as the board would spell them. */
const NAMES: Readonly<Record<Header, RegExp>> = {
  word: /^(?:(?:SPELLING|VOCAB|VOCABULARY|KEY|NEW|TARGET)[ _]?)?(?:WORDS?|TERMS?)$|^(?:VOCAB|VOCABULARY|SPELLINGS?|WORD ?LIST|PALABRAS?|TERMINOS?|VOCABULARIO|MOTS?|TERMES?|VOCABULAIRE)$/,
  meaning:
    /^(?:MEANINGS?|DEFINITIONS?|DEF|DESCRIPTION|CLUES?|HINTS?|TRANSLATION|SIGNIFICADOS?|DEFINICION(?:ES)?|DESCRIPCION|PISTAS?|TRADUCCION|SENS|SIGNIFICATIONS?|INDICES?|TRADUCTION)$/,
  other:
    /^(?:#|N[O°º]?|NUMBER|NUMERO|ID|EXAMPLES?|SENTENCE|PART OF SPEECH|NOTES?|WEEK|EJEMPLOS?|SEMANA|EXEMPLES?|SEMAINE)$/,
};

/** These head the sides of flashcards, and could be either. */
const SIDES =
  /^(?:FRONT|BACK|QUESTION|ANSWER|NAME|ENGLISH|SPANISH|FRENCH|INGLES|ESPAÑOL|FRANCES|ANGLAIS|ESPAGNOL|FRANCAIS|RECTO|VERSO)$/;

const LONGEST_NAME = 30;

/** Which column a cell would head, if it were in a table's header. */
export function headerOf(cell: string): Header | undefined {
  if (cell.length > LONGEST_NAME) return undefined;
  const name = spell(bareWord(cell));
  return (["word", "meaning", "other"] as const).find((header) => NAMES[header].test(name));
}

export function couldBeHeader(cell: string): boolean {
  return headerOf(cell) !== undefined || SIDES.test(spell(bareWord(cell)));
}

/** "Español, Inglés" or "Front, Back". */
export function namesColumns(cells: readonly string[]): boolean {
  return cells.length === 2 && cells.every(couldBeHeader) && cells.some((cell) => !headerOf(cell));
}
