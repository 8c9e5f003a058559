import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { plainEnding } from "#tests/support/number-warmer/endings.ts";
import { judge, NUMBERS } from "../rules/guess.ts";
import { biggestSlip, breakdownOf, inPoints, reviewPlain } from "./plain-review.ts";
import { meaningOf } from "./wording.ts";

const games = JSON.parse(readFileSync("tests/cases/number-warmer-games.json", "utf8"));
const reviews = games.map(({ guesses }) => reviewPlain(plainEnding(guesses).guesses));
const steps = reviews.flat();
const spares = (groups) =>
  groups.filter(({ verdict, numbers }) => verdict !== "CORRECT" && numbers.length % 2 === 1).length;

/** Counts wins by playing out every line of a few turns more than there are numbers: no formula. */
function searcher(choices) {
  const known = new Map();
  function won(possible, guess, previous, turns) {
    const groups = Map.groupBy(possible, (mystery) => judge(guess, previous, mystery));
    let wins = 0;
    for (const [verdict, group] of groups) {
      wins += verdict === "CORRECT" ? 1 : group.length - best(group, guess, turns - 1);
    }
    return wins;
  }
  function best(possible, previous, turns) {
    // Two players who only ever pass would share what is left.
    if (turns === 0) return possible.length / 2;
    const key = `${possible} ${previous} ${turns}`;
    if (!known.has(key)) {
      const others = choices.filter((guess) => guess !== previous);
      known.set(key, Math.max(...others.map((guess) => won(possible, guess, previous, turns))));
    }
    return known.get(key);
  }
  return { won, best };
}

test("what is left after each guess is what the recorded games say", () => {
  expect(reviews.map((review) => review.map(({ after }) => after.length))).toEqual(
    games.map(({ stillPossible }) => stillPossible),
  );
});

test("chances, and the better guess, agree with a search of every line in small positions", () => {
  const small = steps.filter(({ before }) => before.at(-1) - before[0] < 7).slice(0, 40);
  expect(small.filter(({ slip }) => slip).length).toBeGreaterThan(5);
  for (const { before, guess, previous, had, kept, slip } of small) {
    const { won, best } = searcher(
      NUMBERS.filter((n) => n >= before[0] - 2 && n <= before.at(-1) + 2),
    );
    const turns = before.length + 2;
    expect(had.wins).toBe(best(before, previous, turns));
    expect(kept.wins).toBe(won(before, guess.number, previous, turns));
    expect(won(before, slip?.better ?? guess.number, previous, turns)).toBe(had.wins);
  }
});

test("each reason is true of its position", () => {
  const slips = steps.filter(({ slip }) => slip);
  expect(new Set(slips.map(({ slip }) => slip.why)).size).toBe(3);
  for (const { slip, before, guess, groups } of slips) {
    const holds = {
      "missed-the-only-one": before.length === 1,
      "ruled-out": !before.includes(guess.number) && spares(slip.betterGroups) === 0,
      "odd-groups": spares(slip.betterGroups) < spares(groups),
    };
    expect([holds[slip.why], before.includes(slip.better)]).toEqual([true, true]);
  }
  const harmless = steps.filter(
    ({ slip, before, guess }) => !slip && !before.includes(guess.number),
  );
  expect(new Set(harmless.map(({ groups }) => spares(groups)))).toEqual(new Set([0]));
});

test("each verdict's meaning covers exactly the numbers that it leaves", () => {
  for (const { guess, previous, before, after } of steps) {
    const cut = meaningOf(guess, previous);
    const keeps = (n) =>
      ({
        found: n === guess.number,
        first: true,
        halfway: n === cut.middle,
        below: n <= cut.limit,
        above: n >= cut.limit,
      })[cut.kind];
    expect(before.filter((n) => keeps(n) && (cut.kind === "found" || n !== guess.number))).toEqual(
      after,
    );
  }
  expect(meaningOf({ seat: 0, number: 7, verdict: "SAME" }, 7)).toEqual({ kind: "repeat" });
});

test("slips and luck add up to the result", () => {
  for (const review of reviews) {
    for (const seat of [0, 1]) {
      const account = breakdownOf(review, seat);
      const result = review.at(-1).guess.seat === seat ? 1 : 0;
      expect(0.5 - account.given + account.received + account.luck).toBeCloseTo(result, 12);
      const { start, given, received, luck, end } = inPoints(account);
      expect([start - given + received + luck, end]).toEqual([100 * result, 100 * result]);
    }
  }
});

test("passing up the only number left is the biggest slip, and a clean game has none", () => {
  const review = reviewPlain(plainEnding([40, 60, 70, 50]).guesses);
  expect(biggestSlip(review)).toBe(2);
  expect(review[2].slip).toMatchObject({ why: "missed-the-only-one", cost: 1, better: 50 });
  expect(biggestSlip(reviewPlain(plainEnding([1, 2, 3]).guesses))).toBeUndefined();
});
