import { stillPossible, trickyChances } from "../rules/clues.ts";
import { mayGuess, type View } from "../rules/game.ts";
import type { Guess } from "../rules/guess.ts";
import type { Plan } from "./plan.ts";

/** How many of the nearest fitting numbers Easy chooses among. */
const STRIDE = 14;
/** Small steps may never reach a far number, so after this many guesses Easy plays as Medium. */
const PATIENCE = 30;
const MEDIUM_MEMORY = 3;

/** Easy plays as a small child does: a short step from the last guess, the way its verdict points. */
export function takeSmallStep(view: View, range: readonly number[]): Plan {
  if (view.guesses.length >= PATIENCE) return leap(view, range);
  const from = view.guesses.at(-1)?.number ?? 0;
  const nearestFirst = fitting(view, range, 1).sort(
    (a, b) => Math.abs(a - from) - Math.abs(b - from),
  );
  const code = view.guesses.length > 1 ? "stepping" : "hunch";
  return {
    choices: nearestFirst.slice(0, STRIDE),
    explain: (guess) => ({ code, data: { guess } }),
  };
}

/** Medium leaps to any number that fits the last few verdicts, with no thought for what follows. */
export function leap(view: View, range: readonly number[]): Plan {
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
