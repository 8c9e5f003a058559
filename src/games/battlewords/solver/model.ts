import type { View } from "../rules/view.ts";
import { placesIn } from "./places.ts";
import { matches, type WordList } from "./word-list.ts";

/** The chance that a guess, as the board spells it, is any of a standard board's unsolved words. */
export function chanceOf(view: View, words: WordList, guess: string): number {
  const places = placesIn(view).map((place) => {
    const fitting = words
      .matching(place.pattern)
      .filter((word) => !view.wrongGuesses.includes(word));
    return {
      ...place,
      count: fitting.length + Number(!words.has(guess) && matches(guess, place.pattern)),
    };
  });
  const chances = places
    .filter(({ pattern, count }) => count > 0 && matches(guess, pattern))
    .map(({ count }) => 1 / count);
  return Math.max(0, ...chances);
}
