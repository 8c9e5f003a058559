import { spell, WORD_LENGTHS } from "../../rules/spelling.ts";
import type { Entry } from "../entry.ts";

/** A list's words of one length. */
export interface Stock {
  readonly length: number;
  readonly entries: readonly Entry[];
  /** How many more a board needs. */
  readonly lacking: number;
}

export function stocksOf(list: readonly Entry[]): Stock[] {
  const lengths = list.map(({ word }) => spell(word).length);
  return [...new Set(WORD_LENGTHS)].map((length) => {
    const entries = list.filter((_, index) => lengths[index] === length);
    const needed = WORD_LENGTHS.filter((each) => each === length).length;
    return { length, entries, lacking: Math.max(0, needed - entries.length) };
  });
}

export function lackingIn(stocks: readonly Stock[]): number {
  return stocks.reduce((sum, { lacking }) => sum + lacking, 0);
}

/** The first of the spare words that make up what a list lacks, and no more. */
export function fillersFor(stocks: readonly Stock[], spare: readonly Entry[]): Entry[] {
  return stocks.flatMap(({ length, entries, lacking }) => {
    if (lacking === 0) return [];
    const taken = entries.map(({ word }) => spell(word));
    const fits = (spelling: string): boolean =>
      spelling.length === length && !taken.includes(spelling);
    return spare.filter(({ word }) => fits(spell(word))).slice(0, lacking);
  });
}
