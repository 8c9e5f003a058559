import { spell } from "../rules/spelling.ts";

/** A word as far as it is showing, with `BLANK` for each hidden letter: "C..T". */
export type Pattern = string;

export const BLANK = ".";

export function matches(word: string, pattern: Pattern): boolean {
  if (word.length !== pattern.length) return false;
  for (let offset = 0; offset < pattern.length; offset++) {
    if (pattern[offset] !== BLANK && pattern[offset] !== word[offset]) return false;
  }
  return true;
}

export function lettersShowing(pattern: Pattern): number {
  let count = 0;
  for (const letter of pattern) if (letter !== BLANK) count++;
  return count;
}

/** A list's words as the board spells them, indexed for look-up by pattern. Build it once. */
export class WordList {
  readonly #words: ReadonlySet<string>;
  /** The words that match each pattern of one letter or none, in alphabetical order. */
  readonly #index = new Map<Pattern, string[]>();
  readonly #letters = new Map<number, LetterShares>();

  constructor(words: Iterable<string>) {
    this.#words = new Set(Array.from(words, spell).sort());
    for (const word of this.#words) {
      for (const pattern of simplePatternsOf(word)) {
        const known = this.#index.get(pattern);
        if (known) known.push(word);
        else this.#index.set(pattern, [word]);
      }
    }
  }

  has(word: string): boolean {
    return this.#words.has(word);
  }

  /** In alphabetical order. */
  matching(pattern: Pattern): readonly string[] {
    const fewest = simplePatternsOf(pattern)
      .map((simple) => this.#index.get(simple) ?? [])
      .reduce((one, other) => (other.length < one.length ? other : one));
    return lettersShowing(pattern) > 1 ? fewest.filter((word) => matches(word, pattern)) : fewest;
  }

  lettersOf(length: number): LetterShares {
    const shares = this.#letters.get(length) ?? letterShares(this.matching(BLANK.repeat(length)));
    this.#letters.set(length, shares);
    return shares;
  }
}

/** For each offset, the share of some words of one length that have each letter there. */
export type LetterShares = readonly ReadonlyMap<string, number>[];

export function letterShares(words: readonly string[]): LetterShares {
  return Array.from(words[0] ?? "", (_, offset) => {
    const shares = new Map<string, number>();
    for (const word of words) {
      const letter = word.charAt(offset);
      shares.set(letter, (shares.get(letter) ?? 0) + 1 / words.length);
    }
    return shares;
  });
}

/** For "C.T", these are "...", "C.." and "..T". */
function simplePatternsOf(pattern: Pattern): Pattern[] {
  const blank = BLANK.repeat(pattern.length);
  const simple = [...pattern].map(
    (letter, offset) => blank.slice(0, offset) + letter + blank.slice(offset + 1),
  );
  return [blank, ...simple.filter((each) => each !== blank)];
}
