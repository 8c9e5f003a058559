import type { Seat } from "#engine/game.ts";
import { trickyChances } from "../rules/clues.ts";
import type { Guess } from "../rules/guess.ts";

/** One guess at a tricky number. Best play is not known for that game, so nothing is a slip. */
export interface TrickyStep {
  readonly guess: Guess;
  readonly previous?: number;
  /** Where the number could stand when the guess was made, and how likely each place was. */
  readonly chances: ReadonlyMap<number, number>;
  /** The guess's chance of hitting. */
  readonly hit: number;
  /** Every place that had the highest chance, `top`. */
  readonly likeliest: readonly number[];
  readonly top: number;
}

export interface Accuracy {
  readonly guesses: number;
  readonly onLikeliest: number;
  /** The mean chance of hitting. */
  readonly hit: number;
}

/** Chances within this fraction of each other differ only by rounding. */
const ROUNDING = 1e-9;

export function reviewTricky(guesses: readonly Guess[]): TrickyStep[] {
  // Gathered in one pass: asking afresh for each of 500 turns would take seconds.
  const chancesByTurn: ReadonlyMap<number, number>[] = [];
  trickyChances(guesses, (chances) => chancesByTurn.push(chances));
  return chancesByTurn.map((chances, turn) => {
    const guess = guesses[turn] as Guess;
    const top = Math.max(...chances.values());
    const likeliest = [...chances].filter(([, chance]) => chance > top * (1 - ROUNDING));
    return {
      guess,
      previous: guesses[turn - 1]?.number,
      chances,
      hit: chances.get(guess.number) ?? 0,
      likeliest: likeliest.map(([number]) => number).sort((a, b) => a - b),
      top,
    };
  });
}

export function isOnLikeliest({ guess, likeliest }: TrickyStep): boolean {
  return likeliest.includes(guess.number);
}

export function accuracyOf(steps: readonly TrickyStep[], seat: Seat): Accuracy {
  const own = steps.filter(({ guess }) => guess.seat === seat);
  return {
    guesses: own.length,
    onLikeliest: own.filter(isOnLikeliest).length,
    hit: own.reduce((mean, { hit }) => mean + hit / own.length, 0),
  };
}
