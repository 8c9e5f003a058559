import type { Note, Options } from "../rules/options.ts";
import { spell } from "../rules/spelling.ts";
import { readBuiltInList } from "../words/from-disk.ts";
import type { ListName } from "../words/lists.ts";

/** A word list, as a map from each word's spelling on the board to its written form and meaning. */
export type Lexicon = ReadonlyMap<string, Note>;

const lexicons = new Map<ListName, Lexicon>();

export function lexiconOf(list: ListName): Lexicon {
  return lexicons.getOrInsertComputed(
    list,
    () =>
      new Map(
        readBuiltInList(list).map(({ word, meaning }) => [spell(word), { written: word, meaning }]),
      ),
  );
}

export function notesOn(words: readonly string[], lexicon: Lexicon): Options["notes"] {
  return Object.fromEntries(words.map((word) => [word, lexicon.get(word) ?? {}]));
}
