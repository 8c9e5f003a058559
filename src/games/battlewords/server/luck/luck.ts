// The luck rule. With no accounts, anyone can learn a contest's words and play again as a new
// player. What shows it is a run of right guesses that nothing on the board could have suggested.

import type { Journal } from "#engine/journal.ts";
import { type Move, play } from "../../rules/moves.ts";
import type { State } from "../../rules/state.ts";
import { view } from "../../rules/view.ts";
import { chanceOf } from "../../solver/model.ts";
import type { WordList } from "../../solver/word-list.ts";
import { LIST_NAMES, type ListName } from "../../words/lists.ts";

/** A game that is less likely than this is not ranked. */
export const LEAST_LUCK = 1e-9;

/**
 * No guess counts as less likely than this, which is worse than a blind pick from the longest list.
 * So one poor estimate cannot cost a player their rank, and a game with few guesses needs no check.
 */
const LEAST_CHANCE = 1e-4;

/**
 * The built-in list that a finished game must be checked against. There is none if its words came
 * from elsewhere, since the player may know that list by heart, or if it has too few guesses to fail.
 */
export function listToCheck({ variant, custom, solved }: State): ListName | undefined {
  const rightGuesses = solved.filter(({ text, points }) => points > text.length).length;
  if (custom || LEAST_CHANCE ** rightGuesses >= LEAST_LUCK) return undefined;
  return LIST_NAMES.find((name) => name === variant.list);
}

/** The chance of each right guess, given the list and what was showing, multiplied together. */
export function luckOf([opening, ...moves]: Journal<State, Move>, words: WordList): number {
  let { state } = opening;
  let luck = 1;
  for (const { move, at } of moves) {
    const played = play(state, move, at);
    if (!played.ok) throw new Error(`A journal's move was refused as ${played.refusal.code}`);
    const { latest } = played.value;
    if (latest?.kind === "right") {
      luck *= Math.max(LEAST_CHANCE, chanceOf(view(state), words, latest.solve.text));
    }
    state = played.value;
  }
  return luck;
}
