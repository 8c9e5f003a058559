import type { View } from "../rules/view.ts";
import { type Likelihoods, power } from "./layouts.ts";
import { offsetsOfCrossing, type Place } from "./places.ts";
import {
  BLANK,
  type LetterShares,
  letterShares,
  lettersShowing,
  matches,
  type Pattern,
  type WordList,
} from "./word-list.ts";

/** The chance that a hidden word is not on the list, which may have been edited since. */
const OFF_LIST = 1e-4;
/** The chance that such a word has a given letter in a given cell. */
const ANY_LETTER = 1 / 15;

/** What fits each pattern in one view. Many places show the same, so answers are remembered. */
export class Fits implements Likelihoods {
  readonly #list: WordList;
  readonly #extra?: string;
  readonly #guessed: ReadonlySet<string>;
  readonly #words = new Map<Pattern, readonly string[]>();
  readonly #letters = new Map<Pattern, LetterShares>();
  readonly #sameLetter = new Map<string, number>();
  readonly #crossings = new Map<Place, Map<Place, number>>();

  /** An `extra` word is taken to be on the list. */
  constructor(view: View, list: WordList, extra?: string) {
    const solved = view.slots.flatMap((slot) => (slot.kind === "solved" ? [slot.word.text] : []));
    this.#list = list;
    this.#extra = extra && !list.has(extra) ? extra : undefined;
    this.#guessed = new Set([...solved, ...view.wrongGuesses]);
  }

  wordsFor(pattern: Pattern): readonly string[] {
    return remember(this.#words, pattern, () => {
      const extra = this.#extra && matches(this.#extra, pattern) ? [this.#extra] : [];
      return [...this.#list.matching(pattern), ...extra].filter((word) => !this.#guessed.has(word));
    });
  }

  shareOfList({ pattern }: Place): number {
    const ofLength = this.#list.matching(BLANK.repeat(pattern.length)).length;
    return this.wordsFor(pattern).length / Math.max(1, ofLength);
  }

  ofPlace(place: Place): number {
    return this.shareOfList(place) + OFF_LIST * power(ANY_LETTER, lettersShowing(place.pattern));
  }

  ofCrossing(one: Place, other: Place): number {
    const known = remember(this.#crossings, one, () => new Map<Place, number>());
    return remember(known, other, () => {
      const [offset, otherOffset] = offsetsOfCrossing(one, other);
      if (one.pattern[offset] !== BLANK) return 1;
      const key = one.pattern + offset + other.pattern + otherOffset;
      return remember(this.#sameLetter, key, () => {
        const letters = [...(this.lettersFor(one.pattern)[offset] ?? [])];
        if (letters.length === 0) return ANY_LETTER;
        return letters.reduce(
          (sum, [letter, share]) => sum + share * this.ofLetter(other.pattern, otherOffset, letter),
          0,
        );
      });
    });
  }

  /** The chance that the word behind a pattern has this letter there. */
  ofLetter(pattern: Pattern, offset: number, letter: string): number {
    if (pattern[offset] !== BLANK) return Number(pattern[offset] === letter);
    const letters = this.lettersFor(pattern)[offset];
    return letters?.size ? (letters.get(letter) ?? OFF_LIST * ANY_LETTER) : ANY_LETTER;
  }

  lettersFor(pattern: Pattern): LetterShares {
    return remember(this.#letters, pattern, () =>
      // A few guessed words hardly change the letters of a whole list.
      lettersShowing(pattern) === 0
        ? this.#list.lettersOf(pattern.length)
        : letterShares(this.wordsFor(pattern)),
    );
  }
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = find();
    known.set(key, value);
  }
  return value;
}
