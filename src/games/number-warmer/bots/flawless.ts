import { casesWon, groupsLeft, stillPossible, trickyChances } from "../rules/clues.ts";
import { mayGuess, type View } from "../rules/game.ts";
import type { Plan } from "./plan.ts";

/** Chances that differ by less than this differ only by rounding. */
const NEGLIGIBLE = 1e-9;

/** Gives no chance away, and among such guesses takes one that narrows most, to keep games short. */
export function huntStillNumber(view: View, range: readonly number[]): Plan {
  const possible = stillPossible(view.guesses, range);
  const count = possible.length;
  const previous = view.guesses.at(-1)?.number;
  const allowed = range.filter((guess) => mayGuess(view, guess));
  const soundest = highest(allowed, (guess) => casesWon(possible, guess, previous));
  return {
    choices: narrowest(soundest, possible, previous),
    explain: (guess) => {
      if (!possible.includes(guess)) return { code: "careful", data: { guess, count } };
      const [other] = possible.filter((number) => number !== guess);
      if (other === undefined) return { code: "certain", data: { guess, count } };
      if (count === 2) return { code: "toss-up", data: { guess, other } };
      const most = Math.max(...groupsLeft(possible, guess, previous));
      if (most === count - 1) return { code: "narrowing", data: { guess, count } };
      return { code: "splitting", data: { guess, count, most } };
    },
  };
}

/** Guesses where a tricky number most likely stands. */
export function chaseTrickyNumber({ guesses }: View): Plan {
  const chances = trickyChances(guesses);
  const possible = [...chances.keys()];
  const chance = (guess: number): number => chances.get(guess) ?? 0;
  return {
    choices: narrowest(highest(possible, chance), possible, guesses.at(-1)?.number),
    explain: (guess) => ({
      code: "tracking",
      data: { guess, percent: Math.round(100 * chance(guess)) },
    }),
  };
}

/** The guesses that leave the fewest numbers possible, on average. */
function narrowest(guesses: number[], possible: number[], previous: number | undefined): number[] {
  return highest(guesses, (guess) =>
    groupsLeft(possible, guess, previous).reduce((sum, size) => sum - size * size, 0),
  );
}

function highest(guesses: number[], score: (guess: number) => number): number[] {
  const scores = guesses.map(score);
  const top = Math.max(...scores);
  return guesses.filter((_, i) => (scores[i] as number) > top - NEGLIGIBLE);
}
