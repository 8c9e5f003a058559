import type { Seat } from "#engine/game.ts";
import { casesWon, stillPossible } from "../rules/clues.ts";
import { type Guess, judge, type Verdict } from "../rules/guess.ts";

/** Every number that fits the clues is equally likely, so a chance is a count of them. */
export interface Chance {
  readonly wins: number;
  readonly of: number;
}

/** The numbers for which a guess would get one verdict, and for how many the guesser wins. */
export interface VerdictGroup {
  readonly verdict: Verdict;
  readonly numbers: readonly number[];
  readonly wins: number;
}

interface Slip {
  readonly why: "missed-the-only-one" | "ruled-out" | "odd-groups";
  /** How many of the possible numbers it handed to the other player. */
  readonly cost: number;
  /** The nearest guess that was still possible and gave nothing away. */
  readonly better: number;
  readonly betterGroups: readonly VerdictGroup[];
}

/** One guess in a plain game. Chances are the guesser's, assuming best play from then on. */
export interface PlainStep {
  readonly guess: Guess;
  readonly previous?: number;
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly groups: readonly VerdictGroup[];
  /** The chance before guessing, once the guess was chosen, and once its verdict was known. */
  readonly had: Chance;
  readonly kept: Chance;
  readonly left: Chance;
  readonly slip?: Slip;
}

/**
 * What took a player from an even chance to a win or a loss: the chance that their slips gave away,
 * the chance that the other's slips gave them, and luck. Each is a fraction of one game.
 */
export interface Breakdown {
  readonly slips: number;
  readonly given: number;
  readonly received: number;
  readonly luck: number;
}

export function reviewPlain(guesses: readonly Guess[]): PlainStep[] {
  return guesses.map((guess, turn) => {
    const previous = guesses[turn - 1]?.number;
    const before = stillPossible(guesses.slice(0, turn));
    const groups = groupsOf(before, guess.number, previous);
    const actual = groups.find(({ verdict }) => verdict === guess.verdict) as VerdictGroup;
    const best = Math.ceil(before.length / 2);
    const kept = casesWon(before, guess.number, previous);
    return {
      guess,
      previous,
      before,
      after: actual.numbers,
      groups,
      had: { wins: best, of: before.length },
      kept: { wins: kept, of: before.length },
      left: { wins: actual.wins, of: actual.numbers.length },
      slip: kept < best ? explainSlip(before, guess.number, previous, best - kept) : undefined,
    };
  });
}

/** In order along the number line. */
function groupsOf(possible: readonly number[], guess: number, previous?: number): VerdictGroup[] {
  const groups = new Map<Verdict, number[]>();
  for (const mystery of possible) {
    const verdict = judge(guess, previous, mystery);
    groups.set(verdict, [...(groups.get(verdict) ?? []), mystery]);
  }
  return [...groups].map(([verdict, numbers]) => ({
    verdict,
    numbers,
    wins: verdict === "CORRECT" ? 1 : Math.floor(numbers.length / 2),
  }));
}

function explainSlip(
  possible: readonly number[],
  guess: number,
  previous: number | undefined,
  cost: number,
): Slip {
  const best = casesWon(possible, guess, previous) + cost;
  // A possible number next to the previous guess always keeps the whole chance, so there is one.
  const better = possible
    .toSorted((a, b) => Math.abs(a - guess) - Math.abs(b - guess))
    .find((other) => casesWon(possible, other, previous) === best) as number;
  const betterGroups = groupsOf(possible, better, previous);
  return { why: reasonFor(possible, guess), cost, better, betterGroups };
}

function reasonFor(possible: readonly number[], guess: number): Slip["why"] {
  if (possible.length === 1) return "missed-the-only-one";
  // With an even count, a number that is ruled out can be as good as any.
  return possible.length % 2 === 1 && !possible.includes(guess) ? "ruled-out" : "odd-groups";
}

export function share({ wins, of }: Chance): number {
  return wins / of;
}

/** The other player's chance in the same position. */
export function against({ wins, of }: Chance): Chance {
  return { wins: of - wins, of };
}

export function givenAway({ had, kept }: PlainStep): number {
  return (had.wins - kept.wins) / had.of;
}

/** What the verdict, which nobody chose, did for the player who guessed. On average it is zero. */
export function luckOf({ kept, left }: PlainStep): number {
  return share(left) - share(kept);
}

/** One half, less `given`, plus `received` and `luck`, is 1 for the winner and 0 for the loser. */
export function breakdownOf(steps: readonly PlainStep[], seat: Seat): Breakdown {
  const own = steps.filter(({ guess }) => guess.seat === seat);
  const others = steps.filter(({ guess }) => guess.seat !== seat);
  return {
    slips: own.filter(({ slip }) => slip).length,
    given: total(own, givenAway),
    received: total(others, givenAway),
    luck: total(own, luckOf) - total(others, luckOf),
  };
}

/** In whole percentage points. Luck absorbs the rounding, so that the figures add up. */
export function inPoints(
  breakdown: Breakdown,
): Record<"start" | "given" | "received" | "luck" | "end", number> {
  const start = 50;
  const given = Math.round(100 * breakdown.given);
  const received = Math.round(100 * breakdown.received);
  const end = Math.abs(
    Math.round(start + 100 * (breakdown.received + breakdown.luck - breakdown.given)),
  );
  return { start, given, received, luck: end - start + given - received, end };
}

function total(steps: readonly PlainStep[], measure: (step: PlainStep) => number): number {
  return steps.reduce((sum, step) => sum + measure(step), 0);
}

/** The turn, counted from 0, that gave most away. */
export function biggestSlip(steps: readonly PlainStep[]): number | undefined {
  const given = steps.map(givenAway);
  const most = Math.max(...given);
  return most > 0 ? given.indexOf(most) : undefined;
}
