import type { Bot } from "#engine/bot.ts";
import { stillPossible, trickyChances } from "#games/number-warmer/rules/clues.ts";
import { type Move, mayGuess, type View } from "#games/number-warmer/rules/game.ts";
import { judge, NUMBERS } from "#games/number-warmer/rules/guess.ts";

/** How far a beginner moves from the last guess, if any number so near will do. */
const BEGINNERS_REACH = 10;

/** Guesses the median of what is still possible. The verdict seldom halves it. */
const middle: Bot<View, Move> = async (view) => ({ move: { guess: median(chancesIn(view)) } });

/**
 * Takes the guess whose verdict leaves least in the worst case, possible numbers first. That is
 * the last guess mirrored in the median, or the nearest thing to it within the range.
 */
const mirror: Bot<View, Move> = async (view, random) => {
  const chances = chancesIn(view);
  const previous = view.guesses.at(-1)?.number;
  if (previous === undefined) return { move: { guess: median(chances) } };
  const ranked = random
    .shuffle(NUMBERS.filter((guess) => mayGuess(view, guess)))
    .map((guess) => ({ guess, worst: mostLeft(chances, guess, previous) }))
    .sort((a, b) => a.worst - b.worst || (chances.get(b.guess) ?? 0) - (chances.get(a.guess) ?? 0));
  return { move: { guess: ranked[0]?.guess as number } };
};

/** Heeds only the last two verdicts, takes no account of a tricky number's steps, and stays near. */
const beginner: Bot<View, Move> = async (view, random) => {
  const { guesses } = view;
  const allowed = NUMBERS.filter((guess) => mayGuess(view, guess));
  const fitting = allowed.filter((mystery) =>
    guesses.every(
      ({ number, verdict }, i) =>
        i < guesses.length - 2 || judge(number, guesses[i - 1]?.number, mystery) === verdict,
    ),
  );
  const from = guesses.at(-1)?.number ?? 50;
  const near = fitting.filter((guess) => Math.abs(guess - from) <= BEGINNERS_REACH);
  const choices = [near, fitting].find(({ length }) => length > 0) ?? allowed;
  return { move: { guess: random.pick(choices) } };
};

export const PLAYERS = { middle, mirror, beginner };

function chancesIn({ tricky, guesses }: View): Map<number, number> {
  if (tricky) return trickyChances(guesses);
  const possible = stillPossible(guesses);
  return new Map(possible.map((number) => [number, 1 / possible.length]));
}

function median(chances: Map<number, number>): number {
  let below = 0;
  return NUMBERS.find((number) => {
    below += chances.get(number) ?? 0;
    return below >= 0.5;
  }) as number;
}

/** Rounded, so that equal chances tie in whatever order they were added. */
function mostLeft(chances: Map<number, number>, guess: number, previous: number): number {
  const left = { "FIRST GUESS": 0, WARMER: 0, COLDER: 0, SAME: 0, CORRECT: 0 };
  for (const [mystery, chance] of chances) left[judge(guess, previous, mystery)] += chance;
  return Math.round(1e9 * Math.max(left.WARMER, left.COLDER, left.SAME));
}
