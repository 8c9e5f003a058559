import { type Move, play } from "../rules/moves.ts";
import { scoreOf } from "../rules/score.ts";
import { endingOf, type State } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { nextMove } from "../solver/solver.ts";
import type { WordList } from "../solver/word-list.ts";
import type { Par } from "./facts.ts";

/** What the solver scores on the board that `opening` holds. */
export function parOf(opening: State, words: WordList): Par {
  return parFrom(solve(opening, words).end);
}

/** Plays a board to its end. The solver is shown each view, and never the state. */
export function solve(opening: State, words: WordList): { moves: Move[]; end: State } {
  const moves: Move[] = [];
  let state = opening;
  while (!endingOf(state)) {
    const move = nextMove(view(state), words);
    moves.push(move);
    state = after(state, move);
  }
  return { moves, end: state };
}

export function parFrom(end: State): Par {
  const words = end.words
    .toSorted((one, other) => one.text.length - other.text.length)
    .map(({ text, row, col, direction }) => ({
      word: { text, row, col, direction },
      points: pointsFor(end, text),
    }));
  return { score: scoreOf(end), words, wrongGuesses: end.wrongGuesses.length };
}

export function pointsFor({ solved }: State, word: string): number {
  return solved.find(({ text }) => text === word)?.points ?? 0;
}

/** The state after a move that must be legal. The clock plays no part in a review. */
export function after(state: State, move: Move): State {
  const played = play(state, move, 0);
  if (!played.ok) throw new Error(`A move was refused: ${JSON.stringify(played)}`);
  return played.value;
}
