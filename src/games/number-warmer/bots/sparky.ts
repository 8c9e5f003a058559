import type { Bot } from "#engine/bot.ts";
import type { Level } from "../opponents.ts";
import { casesWon, groupsLeft, stillPossible, trickyChances } from "../rules/clues.ts";
import { type Move, mayGuess, type View } from "../rules/game.ts";
import { type Guess, NUMBERS } from "../rules/guess.ts";

type Remark<Code, Data = unknown> = {
  readonly code: Code;
  readonly data: { readonly guess: number } & Data;
};

/** Sparky's reason for a guess. Rooms store these, so never change a code's meaning or data. */
export type SparkyRemark =
  | Remark<"opening" | "hunch" | "stepping">
  /** `count` unguessed numbers, or places for a tricky one, fit the last `clues` verdicts. */
  | Remark<"recalling", { readonly clues: number; readonly count: number }>
  /** `count` numbers fit every verdict. */
  | Remark<"narrowing" | "careful" | "certain", { readonly count: number }>
  /** Whatever the verdict, no more than `most` numbers will be left. */
  | Remark<"splitting", { readonly count: number; readonly most: number }>
  | Remark<"toss-up", { readonly other: number }>
  | Remark<"tracking", { readonly percent: number }>;

interface Plan {
  /** The guesses that it likes equally. */
  readonly choices: readonly number[];
  explain(guess: number): SparkyRemark;
}

/** `range` is every number that a plain game's mystery can be. Exhaustive tests use a small one. */
type Planner = (view: View, range: readonly number[]) => Plan;

const PLANNERS: Record<Level, Planner> = {
  easy: planSmallStep,
  medium: planFromRecentVerdicts,
  hard: (view, range) => (view.tricky ? planLikeliestGuess(view) : planBestGuess(view, range)),
};

/** Every first guess rules out one number and no more, so none is better than another. */
const planFirstGuess: Planner = (_view, range) => ({
  choices: range,
  explain: (guess) => ({ code: "opening", data: { guess } }),
});

export function sparkyAt(level: Level, range = NUMBERS): Bot<View, Move> {
  return async (view, random) => {
    const plan = view.guesses.length === 0 ? planFirstGuess : PLANNERS[level];
    const { choices, explain } = plan(view, range);
    const guess = random.pick(choices);
    return { move: { guess }, say: explain(guess) };
  };
}

export const sparky = sparkyAt("hard");

/** How many of the nearest fitting numbers Easy chooses among. */
const EASY_CHOICES = 14;
/** Small steps may never reach a far number, so after this many guesses Easy plays as Medium. */
const EASY_GUESSES = 30;
const MEDIUM_MEMORY = 3;

/** Easy plays as a small child does: a short step from the last guess, the way its verdict points. */
function planSmallStep(view: View, range: readonly number[]): Plan {
  if (view.guesses.length >= EASY_GUESSES) return planFromRecentVerdicts(view, range);
  const from = view.guesses.at(-1)?.number ?? 0;
  const nearestFirst = fitting(view, range, 1).sort(
    (a, b) => Math.abs(a - from) - Math.abs(b - from),
  );
  const code = view.guesses.length > 1 ? "stepping" : "hunch";
  return {
    choices: nearestFirst.slice(0, EASY_CHOICES),
    explain: (guess) => ({ code, data: { guess } }),
  };
}

/** Medium takes any number that fits the last few verdicts, without looking ahead. */
function planFromRecentVerdicts(view: View, range: readonly number[]): Plan {
  const clues = Math.min(MEDIUM_MEMORY, view.guesses.length - 1);
  const choices = fitting(view, range, clues);
  return {
    choices,
    explain: (guess) =>
      clues === 0
        ? { code: "hunch", data: { guess } }
        : { code: "recalling", data: { guess, clues, count: choices.length } },
  };
}

/** The legal guesses that fit the last `clues` verdicts. The mystery number is always among them. */
function fitting(view: View, range: readonly number[], clues: number): number[] {
  const recalled = view.guesses
    .slice(-(clues + 1))
    .map((guess, i): Guess => (i === 0 ? { ...guess, verdict: "FIRST GUESS" } : guess));
  if (view.tricky) return [...trickyChances(recalled).keys()];
  return stillPossible(recalled, range).filter((guess) => mayGuess(view, guess));
}

/** Chances that differ by less than this differ only by rounding. */
const NEGLIGIBLE = 1e-9;

/** Hard: of the guesses most likely to win, takes one that narrows most, for a short game. */
function planBestGuess(view: View, range: readonly number[]): Plan {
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

/** Hard, against a tricky number: guesses where it most likely stands. */
function planLikeliestGuess({ guesses }: View): Plan {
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
