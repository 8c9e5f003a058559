import { expect, test } from "vitest";
import { trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { judge, NUMBERS, neighbours } from "../rules/guess.ts";
import { accuracyOf, reviewTricky } from "./tricky-review.ts";

test("each place's chance is the share of all the walks that fit the verdicts", () => {
  const { guesses } = trickyEnding(7);
  let walks = NUMBERS.map((at) => ({ at, weight: 1 }));
  const weightOf = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
  for (const { guess, previous, chances, hit, likeliest, top } of reviewTricky(guesses)) {
    const chance = (number) => weightOf(walks.filter(({ at }) => at === number)) / weightOf(walks);
    for (const number of NUMBERS) expect(chances.get(number) ?? 0).toBeCloseTo(chance(number), 12);
    expect(hit).toBeCloseTo(chance(guess.number), 12);
    expect(likeliest).toEqual(NUMBERS.filter((number) => chance(number) > top - 1e-12));
    walks = walks
      .filter(({ at }) => judge(guess.number, previous, at) === guess.verdict)
      .flatMap(({ at, weight }) =>
        neighbours(at).map((next, _, all) => ({ at: next, weight: weight / all.length })),
      );
  }
});

test("the true place never seems impossible in a draw of 500 guesses", () => {
  const { guesses, revealed } = trickyEnding(Number.POSITIVE_INFINITY);
  const steps = reviewTricky(guesses);
  expect(steps.filter(({ chances }, turn) => chances.get(revealed.path[turn]) > 0)).toHaveLength(
    500,
  );
});

test("a first guess is as likely as any, and the other player has no guesses to judge", () => {
  const { guesses, first } = trickyEnding(1);
  const steps = reviewTricky(guesses);
  expect(accuracyOf(steps, first)).toEqual({
    guesses: 1,
    onLikeliest: 1,
    hit: expect.closeTo(0.01, 12),
  });
  expect(accuracyOf(steps, 1 - first)).toEqual({ guesses: 0, onLikeliest: 0, hit: 0 });
});
