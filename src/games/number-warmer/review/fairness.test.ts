import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { playEnding, trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { checkFairness } from "./fairness.ts";

const ending = trickyEnding(9);
const hash = hashText(ending.revealed.seed);
const failures = (...game) =>
  Object.entries(checkFairness(...game)).flatMap(([check, passed]) => (passed ? [] : [check]));

test("an honest win, draw and plain game all check out", () => {
  const plain = playEnding({}, ({ guesses }) => guesses.length + 1);
  for (const game of [ending, trickyEnding(501), plain]) expect(failures(game, hash)).toEqual([]);
});

test("a swapped seed, coin, path or verdict is each caught", () => {
  expect(failures(ending, hashText("another"))).toEqual(["seed"]);
  expect(failures({ ...ending, first: 1 - ending.first }, hash)).toEqual(["coin"]);
  const path = ending.revealed.path.with(3, 0);
  expect(failures({ ...ending, revealed: { ...ending.revealed, path } }, hash)).toEqual(["number"]);
  const guesses = ending.guesses.with(2, { ...ending.guesses[2], verdict: "FIRST GUESS" });
  expect(failures({ ...ending, guesses }, hash)).toEqual(["verdicts"]);
});

test("a guess that the rules would refuse fails the replay", () => {
  const guesses = ending.guesses.with(2, { ...ending.guesses[2], number: 101 });
  expect(failures({ ...ending, guesses }, hash)).toEqual(["number", "verdicts"]);
});
