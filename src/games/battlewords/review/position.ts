import { type Cell, cellsOf, indexOf, lastCellOf } from "../rules/board.ts";
import { type HiddenWord, isShowing, type State } from "../rules/state.ts";
import { type View, view } from "../rules/view.ts";
import {
  chanceAmong,
  chanceOfAny,
  likeliestWords,
  type Model,
  modelOf,
  type Possibility,
  placesFor,
} from "../solver/model.ts";
import { BLANK, matches, type Pattern, type WordList } from "../solver/word-list.ts";

/** A place that is less likely than this does not count as fitting. */
const RULED_OUT = 0.001;

/** The game between two moves. The model is worked out only if a move needs it. */
export class Position {
  readonly state: State;
  readonly words: WordList;
  #view?: View;
  #model?: Model;

  constructor(state: State, words: WordList) {
    this.state = state;
    this.words = words;
  }

  get view(): View {
    this.#view ??= view(this.state);
    return this.#view;
  }

  get model(): Model {
    this.#model ??= modelOf(this.view, this.words);
    return this.#model;
  }

  patternOf(word: HiddenWord): Pattern {
    return cellsOf(word)
      .map((cell, offset) => (isShowing(this.state, cell) ? word.text[offset] : BLANK))
      .join("");
  }

  /** The words that the player could not tell from this one, likeliest first. */
  wordsLike(word: HiddenWord): string[] {
    const places = this.placesLike(word);
    const ranked = likeliestWords(places).map(({ text }) => text);
    // On Hard, the sample of layouts can miss the word's own place.
    const missed = places.flatMap(({ chance, words }) => (chance > 0 ? [] : words));
    return [...new Set([...ranked, ...missed])];
  }

  /** The words that fit where this one really lies. */
  wordsInPlaceOf(word: HiddenWord): readonly string[] {
    return this.model.find((place) => isPlaceOf(word, place))?.words ?? [];
  }

  /** Whether there is room for this text anywhere, even if it is not on the list. */
  hasRoomFor(text: string): boolean {
    return this.model.some(({ chance, pattern }) => chance >= RULED_OUT && matches(text, pattern));
  }

  /** The chance that a guess would be right. */
  chanceOf(text: string): number {
    return chanceAmong(placesFor(text, this.model), text);
  }

  /** The chance that a hidden cell holds this letter. */
  chanceOfLetter(cell: Cell, letter: string): number {
    const through = this.model.filter(({ cells }) => cells.includes(indexOf(cell)));
    let chance = 0;
    for (const { cells, words, chanceOfWord } of through) {
      const offset = cells.indexOf(indexOf(cell));
      for (const word of words) if (word[offset] === letter) chance += chanceOfWord(word);
    }
    // Where two words cross, the letter has been counted for each.
    return chance / Math.max(1, chanceOfAny(through));
  }

  /** The places that the player could not tell from the word's own. */
  placesLike(word: HiddenWord): Model {
    const showing = cellsOf(word).filter((cell) => isShowing(this.state, cell));
    const { radar, variant } = this.view;
    const end = lastCellOf(word);
    return this.model.filter((place) => {
      if (place.chance < RULED_OUT && !isPlaceOf(word, place)) return false;
      if (!showing.every((cell) => place.cells.includes(indexOf(cell)))) return false;
      const kind = radar[place.contact]?.kind;
      if (kind === "cell") return place.bottom === end.row && place.right === end.col;
      // On Hard, a word is known by its letters, and until it has one by its row or column.
      if (showing.length > 0) return !variant.crossword || place.direction === word.direction;
      if (kind !== word.axis) return false;
      return kind === "row" ? place.bottom === end.row : place.right === end.col;
    });
  }
}

function isPlaceOf({ text, row, col, direction }: HiddenWord, place: Possibility): boolean {
  const isSameStart = place.top === row && place.left === col;
  return isSameStart && place.direction === direction && place.cells.length === text.length;
}
