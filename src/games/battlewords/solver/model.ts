// What could still be on a standard board, given only the view and the word list. The solver, the
// review and the luck rule all take their chances from here.

import type { View } from "../rules/view.ts";
import { Fits } from "./fits.ts";
import { layoutsOf } from "./layouts.ts";
import { meet, offsetsOfCrossing, type Place, placesIn } from "./places.ts";
import { lettersShowing, matches, type WordList } from "./word-list.ts";

/**
 * How many steps the search may take for each word. Easy and Normal never need more, so their
 * layouts are listed in full. Hard has billions, and gets a sample.
 */
const MOST_STEPS = 18_000;

/** A sample can miss a place that is about this likely, so `chanceOf` gives none less. */
const LEAST_PLACE_CHANCE = 0.002;

/** A place, with the chance that a word lies there. */
export interface Possibility extends Place {
  readonly chance: number;
  /** The list's words that fit, less those that have been guessed. */
  readonly words: readonly string[];
  /** The chance that one of `words` is hidden in this very place. */
  readonly chanceOfWord: (word: string) => number;
}

export type Model = readonly Possibility[];

export interface WordChance {
  readonly text: string;
  readonly chance: number;
}

export function modelOf(view: View, words: WordList, mostSteps = MOST_STEPS): Model {
  return weigh(view, new Fits(view, words), mostSteps);
}

/**
 * The chance that a guess, as the board spells it, is any of the unsolved words. A guess that is
 * not on the list is taken as if it were, so a guess that turns out right never had no chance.
 */
export function chanceOf(view: View, words: WordList, guess: string): number {
  const places = placesFor(guess, weigh(view, new Fits(view, words, guess), MOST_STEPS));
  const least = places.map((place) => LEAST_PLACE_CHANCE / place.words.length);
  return Math.max(chanceAmong(places, guess), ...least);
}

/** The places where a word of the list could be. */
export function placesFor(word: string, model: Model): Model {
  return model.filter(({ pattern, words }) => matches(word, pattern) && words.includes(word));
}

/** The chance that a word is in one of these places, each of which it must fit. */
export function chanceAmong(places: Model, word: string): number {
  return Math.min(
    1,
    places.reduce((sum, place) => sum + place.chanceOfWord(word), 0),
  );
}

/** How many words are expected in these places, which is a chance if at most one can be there. */
export function chanceOfAny(places: Model): number {
  return places.reduce((sum, { chance }) => sum + chance, 0);
}

/** The words that could be in these places, likeliest first. */
export function likeliestWords(places: Model): WordChance[] {
  const chances = new Map<string, number>();
  for (const place of mergeBlanks(places)) {
    for (const word of place.words) {
      chances.set(word, (chances.get(word) ?? 0) + place.chanceOfWord(word));
    }
  }
  return Array.from(chances, ([text, chance]) => ({ text, chance: Math.min(1, chance) }))
    .filter(({ chance }) => chance > 0)
    .sort((one, other) => other.chance - one.chance);
}

/** Places with nothing showing hold thousands of equally likely words, so are read once a length. */
function mergeBlanks(places: Model): Pick<Possibility, "words" | "chanceOfWord">[] {
  const blanks = new Map<readonly string[], number>();
  for (const { pattern, words, chanceOfWord } of places) {
    if (lettersShowing(pattern) > 0 || !words[0]) continue;
    blanks.set(words, (blanks.get(words) ?? 0) + chanceOfWord(words[0]));
  }
  return [
    ...places.filter(({ pattern }) => lettersShowing(pattern) > 0),
    ...Array.from(blanks, ([words, chance]) => ({ words, chanceOfWord: () => chance })),
  ];
}

/** The chance of a place, and of each place that crosses it being there as well. */
interface Tally {
  chance: number;
  readonly crossedBy: Map<Place, number>;
}

function weigh(view: View, fits: Fits, mostSteps: number): Model {
  const tallies = new Map<Place, Tally>(
    placesIn(view).map((place) => [place, { chance: 0, crossedBy: new Map() }]),
  );
  for (const { places, chance } of layoutsOf(view, [...tallies.keys()], fits, mostSteps)) {
    for (const place of places) {
      const tally = tallies.get(place) as Tally;
      tally.chance += chance;
      // With nothing showing, every word is a long shot, whatever crosses it.
      if (!view.variant.crossword || lettersShowing(place.pattern) === 0) continue;
      for (const other of places) {
        if (meet(place, other, view.variant) !== "cross") continue;
        tally.crossedBy.set(other, (tally.crossedBy.get(other) ?? 0) + chance);
      }
    }
  }
  return Array.from(tallies, ([place, tally]) => {
    const words = fits.wordsFor(place.pattern);
    const onList = (tally.chance * fits.shareOfList(place)) / fits.ofPlace(place);
    const shares = tally.crossedBy.size > 0 ? sharesOfCrossed(place, tally, fits) : undefined;
    const chanceOfWord = (word: string): number => onList * (shares?.get(word) ?? 1 / words.length);
    return { ...place, chance: tally.chance, words, chanceOfWord };
  });
}

/** A word has a larger share of its place if its letters suit the words that may cross it. */
function sharesOfCrossed(place: Place, tally: Tally, fits: Fits): Map<string, number> {
  const weightsOfLetters = fits
    .lettersFor(place.pattern)
    .map((letters) => new Map(Array.from(letters.keys(), (letter) => [letter, 1])));
  for (const [other, both] of tally.crossedBy) {
    const [offset, otherOffset] = offsetsOfCrossing(place, other);
    const weights = weightsOfLetters[offset] ?? new Map<string, number>();
    const usual = fits.ofCrossing(place, other);
    for (const [letter, weight] of weights) {
      const suits = fits.ofLetter(other.pattern, otherOffset, letter) / usual;
      weights.set(letter, weight + (both / tally.chance) * (suits - 1));
    }
  }
  const weighed = fits.wordsFor(place.pattern).map((word) => ({
    word,
    weight: weightsOfLetters.reduce(
      (product, weights, offset) => product * (weights.get(word.charAt(offset)) ?? 1),
      1,
    ),
  }));
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  return new Map(weighed.map(({ word, weight }) => [word, weight / total]));
}
