import type { Journal } from "#engine/journal.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { WordList } from "../solver/word-list.ts";
import type { Par, Review } from "./facts.ts";
import { parOf } from "./par.ts";
import { reviewGame } from "./review.ts";

export const workerApi = {
  par: (opening: State, list: readonly string[]): Par => parOf(opening, listFor(opening, list)),
  review: (journal: Journal<State, Move>, list: readonly string[]): Review =>
    reviewGame(journal, listFor(journal[0].state, list)),
};

export type WorkerApi = typeof workerApi;

/** A board's words were on the list when it was made, even if one has been taken off since. */
function listFor({ words }: State, list: readonly string[]): WordList {
  return new WordList([...list, ...words.map(({ text }) => text)]);
}
