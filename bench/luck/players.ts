// Honest players, who see only the view. All but the solver read the board as a person does, one
// word at a time, and so share none of the weighing that the luck rule judges them by.

import type { Random } from "#engine/random.ts";
import { CELLS, type Cell } from "#games/battlewords/rules/board.ts";
import type { Move } from "#games/battlewords/rules/moves.ts";
import { WRONG_GUESS_LIMIT } from "#games/battlewords/rules/state.ts";
import type { View } from "#games/battlewords/rules/view.ts";
import { lexiconOf } from "#games/battlewords/server/lexicons.ts";
import { type Place, placesIn } from "#games/battlewords/solver/places.ts";
import { nextMove } from "#games/battlewords/solver/solver.ts";
import { BLANK, lettersShowing, WordList } from "#games/battlewords/solver/word-list.ts";
import { LANGUAGE_OF_LIST, LIST_NAMES, type ListName } from "#games/battlewords/words/lists.ts";

export type Player = (view: View, random: Random) => Move;

const VOCABULARIES = {
  "the list": spellingsOf,
  "half the list": (list) => spellingsOf(list).filter((_, index) => index % 2 === 0),
  "familiar words": (list) => spellingsOf(LANGUAGE_OF_LIST[list] === "en" ? "fourth_grade" : list),
  "every list": () => LIST_NAMES.flatMap(spellingsOf),
} satisfies Record<string, (list: ListName) => string[]>;

type Vocabulary = keyof typeof VOCABULARIES;

function spellingsOf(list: ListName): string[] {
  return [...lexiconOf(list).keys()];
}

const wordLists = new Map<string, WordList>();

export function wordsFor(
  { variant }: Pick<View, "variant">,
  known: Vocabulary = "the list",
): WordList {
  return wordLists.getOrInsertComputed(
    `${known} ${variant.list}`,
    () => new WordList(VOCABULARIES[known](variant.list as ListName)),
  );
}

interface Habits {
  readonly knows: Vocabulary;
  /** They guess as soon as they can think of no more than this many words that fit. */
  readonly mostWords: number;
  /** How many of the ten tries they will spend before they only spell words out. */
  readonly tries: number;
}

const ANY = Number.POSITIVE_INFINITY;
const ALL_BUT_ONE = WRONG_GUESS_LIMIT - 1;

export const HONEST_PLAYERS = {
  solver: (view) => nextMove(view, wordsFor(view)),
  careful: person({ knows: "the list", mostWords: 2, tries: ALL_BUT_ONE }),
  bold: person({ knows: "the list", mostWords: 15, tries: WRONG_GUESS_LIMIT }),
  reckless: person({ knows: "the list", mostWords: ANY, tries: WRONG_GUESS_LIMIT }),
  "reckless, then careful": person({ knows: "the list", mostWords: ANY, tries: ALL_BUT_ONE }),
  "knows half the list": person({ knows: "half the list", mostWords: 5, tries: ALL_BUT_ONE }),
  "knows familiar words": person({ knows: "familiar words", mostWords: 5, tries: ALL_BUT_ONE }),
  "guesses off the list": person({ knows: "every list", mostWords: 30, tries: ALL_BUT_ONE }),
} satisfies Record<string, Player>;

function person({ knows, mostWords, tries }: Habits): Player {
  return (view, random) => {
    const words = wordsFor(view, knows);
    const used = new Set([
      ...view.wrongGuesses,
      ...view.slots.flatMap((slot) => (slot.kind === "solved" ? slot.word.text : [])),
    ]);
    const places = mostUncovered(placesIn(view));
    if (view.mayGuess) {
      const patterns = new Set(places.map(({ pattern }) => pattern));
      const fitting = [...patterns].flatMap((pattern) => words.matching(pattern));
      const fresh = fitting.filter((word) => !used.has(word));
      const most = view.wrongGuesses.length < tries ? mostWords : Number(knows === "the list");
      if (fresh.length > 0 && fresh.length <= most)
        return { type: "guess", text: random.pick(fresh) };
    }
    return { type: "reveal", cell: hiddenCellIn(random.pick(places), random) };
  };
}

/** The places of the one word that shows most letters. */
function mostUncovered(places: readonly Place[]): Place[] {
  const showing = places.map(({ pattern }) => lettersShowing(pattern));
  const most = Math.max(...showing);
  const contact = places[showing.indexOf(most)]?.contact;
  return places.filter((place, index) => place.contact === contact && showing[index] === most);
}

function hiddenCellIn({ cells, pattern }: Place, random: Random): Cell {
  return CELLS[random.pick(cells.filter((_, offset) => pattern[offset] === BLANK))] as Cell;
}
