import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";

/** Names a page of the review for a screen reader. */
export function useTurnName(
  guesses: readonly Guess[],
  guessers: readonly string[],
  slips: readonly boolean[],
): (page: number) => string {
  const t = useText();
  return (turn) => {
    const guess = guesses[turn - 1];
    if (!guess) return t("review.steps.overview");
    return t(slips[turn - 1] ? "review.steps.slip" : "review.steps.turn", {
      turn,
      name: guessers[turn - 1],
      number: guess.number,
      verdict: t(`verdict.${guess.verdict}`),
    });
  };
}
