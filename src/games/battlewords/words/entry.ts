/** A word that a board may hide. */
export interface Entry {
  /** As written, accents and all, in lower case. */
  readonly word: string;
  readonly meaning?: string;
}
