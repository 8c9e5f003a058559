import type { Bot, Remark } from "#engine/bot.ts";
import type { Level } from "../opponents.ts";
import { casesWon, groupsLeft, stillPossible, trickyChances } from "../rules/clues.ts";
import { type Move, mayGuess, type View } from "../rules/game.ts";
import { NUMBERS } from "../rules/guess.ts";

export type SparkyRemark = "opening" | "narrowing" | "careful" | "certain" | "tracking";

interface Plan {
  /** The guesses that are equally good. */
  readonly best: readonly number[];
  explain(guess: number): Remark & { code: SparkyRemark };
}

/** Chances that differ by less than this differ only by rounding. */
const NEGLIGIBLE = 1e-9;

/** Gives no chance away, and among such guesses takes one that narrows most, to keep games short. */
export const sparky: Bot<View, Move> = async (view, random) => {
  const { best, explain } = view.tricky ? chaseTrickyNumber(view) : huntStillNumber(view);
  const guess = random.pick(best);
  const say = view.guesses.length === 0 ? { code: "opening", data: { guess } } : explain(guess);
  return { move: { guess }, say };
};

export function sparkyAt(level: Level): Bot<View, Move> {
  if (level === "hard") return sparky;
  return async (view, random) => {
    const { guesses, tricky } = view;
    const fitting = tricky ? [...trickyChances(guesses).keys()] : stillPossible(guesses);
    return { move: { guess: random.pick(fitting) } };
  };
}

function huntStillNumber(view: View): Plan {
  const possible = stillPossible(view.guesses);
  const previous = view.guesses.at(-1)?.number;
  const allowed = NUMBERS.filter((guess) => mayGuess(view, guess));
  const soundest = highest(allowed, (guess) => casesWon(possible, guess, previous));
  return {
    best: narrowest(soundest, possible, previous),
    explain: (guess) => {
      const data = { guess, count: possible.length };
      if (possible.length === 1) return { code: "certain", data };
      return { code: possible.includes(guess) ? "narrowing" : "careful", data };
    },
  };
}

function chaseTrickyNumber({ guesses }: View): Plan {
  const chances = trickyChances(guesses);
  const possible = [...chances.keys()];
  const chance = (guess: number): number => chances.get(guess) ?? 0;
  return {
    best: narrowest(highest(possible, chance), possible, guesses.at(-1)?.number),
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
