// The one thing to say of a finished game, from one player's side.

import type { Seat } from "#engine/game.ts";
import { breakdownOf, givenAway, type PlainStep } from "./plain-review.ts";
import { isOnLikeliest, type TrickyStep } from "./tricky-review.ts";

type Reason =
  /** The game's first guess found the number. */
  | "first"
  /** The loser passed over the only number left. */
  | "missed"
  /** The loser's slips cost more than luck did. */
  | "slip"
  /** The winner guessed the only number left. */
  | "certain"
  /** Luck mattered most. With `clean`, the player who is told made no slip. */
  | "clean"
  | "luck"
  /** A tricky number was caught at its likeliest place, at a likely one, or against the odds. */
  | "tracked"
  | "likely"
  | "fluke";

export interface Story {
  readonly kind: `won.${Reason}` | `lost.${Exclude<Reason, "certain">}` | "drawn";
  /** The guess that it is about, counted from 0. */
  readonly turn: number;
  /** A guess that would have been better. */
  readonly better?: number;
  /** That guess had one chance in this many of being right. */
  readonly oneIn?: number;
}

export function plainStory(steps: readonly PlainStep[], seat: Seat): Story {
  const turn = steps.length - 1;
  const { guess, before } = steps[turn] as PlainStep;
  const result = guess.seat === seat ? "won" : "lost";
  if (turn === 0) return { kind: `${result}.first`, turn };

  const about = (step: PlainStep): Omit<Story, "kind"> => ({
    turn: steps.indexOf(step),
    better: step.slip?.better,
  });
  const losersSlips = steps.filter((step) => step.slip && step.guess.seat !== guess.seat);
  const missed = losersSlips.findLast(({ slip }) => slip?.why === "missed-the-only-one");
  if (missed) return { kind: `${result}.missed`, ...about(missed) };

  const [worst] = losersSlips.toSorted((one, other) => givenAway(other) - givenAway(one));
  const { received, luck } = breakdownOf(steps, guess.seat);
  if (worst && received >= luck) return { kind: `${result}.slip`, ...about(worst) };

  if (result === "lost") {
    return worst ? { kind: "lost.luck", ...about(worst) } : { kind: "lost.clean", turn };
  }
  if (before.length === 1) return { kind: "won.certain", turn };
  const isClean = breakdownOf(steps, seat).slips === 0;
  return { kind: isClean ? "won.clean" : "won.luck", turn, oneIn: before.length };
}

/** A hit with a smaller chance than this is put down to luck, even if no place was likelier. */
const LIKELY = 0.1;

export function trickyStory(steps: readonly TrickyStep[], seat: Seat): Story {
  const turn = steps.length - 1;
  const last = steps[turn] as TrickyStep;
  if (last.guess.verdict !== "CORRECT") return { kind: "drawn", turn };
  const result = last.guess.seat === seat ? "won" : "lost";
  if (turn === 0) return { kind: `${result}.first`, turn };
  if (last.hit < LIKELY) return { kind: `${result}.fluke`, turn, oneIn: Math.round(1 / last.hit) };
  return { kind: `${result}.${isOnLikeliest(last) ? "tracked" : "likely"}`, turn };
}
