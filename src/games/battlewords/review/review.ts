import type { Journal } from "#engine/journal.ts";
import type { Move } from "../rules/moves.ts";
import { scoreOf } from "../rules/score.ts";
import { endingOf, isSolved, type State } from "../rules/state.ts";
import type { WordList } from "../solver/word-list.ts";
import type { Review, Step, WordReview } from "./facts.ts";
import { parFrom, pointsFor, solve } from "./par.ts";
import { judgeMoves } from "./steps.ts";

/** Reviews a finished game on a standard board, against the solver's game on the same board. */
export function reviewGame([opening, ...lines]: Journal<State, Move>, words: WordList): Review {
  const moves = lines.map(({ move }) => move);
  const { steps, end } = judgeMoves(opening.state, moves, words);
  const ending = endingOf(end);
  if (!ending) throw new Error("Only a finished game can be reviewed");

  const solver = judgeMoves(opening.state, solve(opening.state, words).moves, words);
  const par = parFrom(solver.end);
  const score = scoreOf(end);
  // Adding zero turns a rounded -0 into 0.
  const luck = Math.round(luckOn(end, steps) - luckOn(end, solver.steps)) + 0;
  return {
    score,
    ending,
    par,
    skill: score - par.score - luck,
    luck,
    words: par.words.map(({ word, points }) => ({
      word,
      outcome: outcomeOf(word.text, end, steps),
      points: pointsFor(end, word.text),
      par: points,
    })),
    steps,
  };
}

/** A word that the player never found scores nothing however its letters fell, so it has no luck. */
function luckOn(end: State, steps: readonly Step[]): number {
  return steps.reduce(
    (sum, step) =>
      "luck" in step && step.word && isSolved(end, step.word) ? sum + step.luck : sum,
    0,
  );
}

function outcomeOf(word: string, end: State, steps: readonly Step[]): WordReview["outcome"] {
  if (!isSolved(end, word)) return "missed";
  const wasGuessed = steps.some((step) => step.kind === "guess" && step.text === word);
  return wasGuessed ? "guessed" : "spelled-out";
}
