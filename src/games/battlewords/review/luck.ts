// A move's luck is what its outcome was worth less what its outcomes were worth on average, in
// points. So luck averages zero for any player, good or bad, and what is left over is skill.

import { lettersToTellApart } from "../solver/cost.ts";

// These two are fitted so that a point of the solver's luck goes with a point of its score.
/** What a wrong guess costs a good player: a share of the tries, and of a letter to guess again. */
const COST_OF_WRONG_GUESS = 0.25;
/** The share of the letters that a good player still needs, since guesses save some. */
const SHARE_OF_LETTERS = 0.8;

/** About that of a guess with nothing showing. No guess has more at stake than that one. */
const LEAST_CHANCE = 1 / 2000;

/** The luck of finding `letter` at `offset`, when the word could as well have been any of these. */
export function luckOfLetter(words: readonly string[], offset: number, letter: string): number {
  const counts = new Map<string, number>();
  for (const word of words) {
    counts.set(word.charAt(offset), (counts.get(word.charAt(offset)) ?? 0) + 1);
  }
  const usual = [...counts.values()].reduce(
    (sum, count) => sum + (count / words.length) * costOfFinding(count),
    0,
  );
  return usual - costOfFinding(counts.get(letter) ?? 0);
}

/** What was at stake is the wrong guess, and then finding the word among the others. */
export function luckOfGuess(chance: number, isRight: boolean): number {
  const others = 1 / Math.max(chance, LEAST_CHANCE) - 1;
  const stake = COST_OF_WRONG_GUESS + costOfFinding(others);
  return (Number(isRight) - chance) * stake;
}

/** About how many points a good player gives up to find one word among this many. */
function costOfFinding(count: number): number {
  if (count <= 1) return 0;
  const byGuessing = (COST_OF_WRONG_GUESS * (count - 1)) / 2;
  return Math.min(byGuessing, SHARE_OF_LETTERS * lettersToTellApart(count));
}
