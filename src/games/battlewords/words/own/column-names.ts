import { spell } from "../../rules/spelling.ts";
import { bareWord } from "./trimming.ts";

export type ColumnKind = "word" | "meaning" | "other";

/** In English, Spanish and French, as the board would spell them. */
const NAMES: Readonly<Record<ColumnKind, RegExp>> = {
  word: /^(?:(?:SPELLING|VOCAB|VOCABULARY|KEY|NEW|TARGET)[ _]?)?(?:WORDS?|TERMS?)$|^(?:VOCAB|VOCABULARY|SPELLINGS?|WORD ?LIST|PALABRAS?|TERMINOS?|VOCABULARIO|MOTS?|TERMES?|VOCABULAIRE)$/,
  meaning:
    /^(?:MEANINGS?|DEFINITIONS?|DEF|DESCRIPTION|CLUES?|HINTS?|TRANSLATION|SIGNIFICADOS?|DEFINICION(?:ES)?|DESCRIPCION|PISTAS?|TRADUCCION|SENS|SIGNIFICATIONS?|INDICES?|TRADUCTION)$/,
  other:
    /^(?:#|N[O°º]?|NUMBER|NUMERO|ID|EXAMPLES?|SENTENCE|PART OF SPEECH|NOTES?|WEEK|EJEMPLOS?|SEMANA|EXEMPLES?|SEMAINE)$/,
};

/** Names for the sides of a flashcard. Either side could be the word or the meaning. */
const SIDES =
  /^(?:FRONT|BACK|QUESTION|ANSWER|NAME|ENGLISH|SPANISH|FRENCH|INGLES|ESPAÑOL|FRANCES|ANGLAIS|ESPAGNOL|FRANCAIS|RECTO|VERSO)$/;

const LONGEST_NAME = 30;

/** The kind of column that a cell would name, if it were in a table's header. */
export function columnKindOf(cell: string): ColumnKind | undefined {
  if (cell.length > LONGEST_NAME) return undefined;
  const name = spell(bareWord(cell));
  return (["word", "meaning", "other"] as const).find((header) => NAMES[header].test(name));
}

export function couldBeHeader(cell: string): boolean {
  return columnKindOf(cell) !== undefined || SIDES.test(spell(bareWord(cell)));
}

/** Whether two cells name the sides of flashcards, as in "Español, Inglés" or "Front, Back". */
export function namesColumns(cells: readonly string[]): boolean {
  return (
    cells.length === 2 && cells.every(couldBeHeader) && cells.some((cell) => !columnKindOf(cell))
  );
}
