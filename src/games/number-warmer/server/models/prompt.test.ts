import { expect, test } from "vitest";
import { MOST_GUESSES, numberWarmer } from "../../rules/game.ts";
import { makePrompt } from "./prompt.ts";

const guessesUpTo = (length) =>
  Array.from({ length }, (_, i) => ({ seat: i % 2, number: 100 - (i % 100), verdict: "WARMER" }));

test("the history is told from the model's side, whoever began", () => {
  const told = (length) =>
    makePrompt({ tricky: false, first: 0, guesses: guessesUpTo(length) }, "en");
  expect(told(0).position).toContain("Nobody has guessed yet.");
  expect(told(1).position).toContain("\nopponent: 100 WARMER\nIt is");
  expect(told(2).position).toContain("\nyou: 100 WARMER\nopponent: 99 WARMER\nIt is");
});

test("the rules are those of the game being played, and ask for words that suit children", () => {
  const rulesFor = (tricky) => makePrompt({ tricky, first: 0, guesses: [] }, "en").rules;
  expect(rulesFor(false)).toMatch(/never moves.*Children/s);
  expect(rulesFor(true)).toMatch(/one up or one down.*Children/s);
  expect(rulesFor(true)).not.toContain("never moves");
});

test("games that differ only in their mystery number have the same prompt", () => {
  const state = numberWarmer.setup({ tricky: true }, 2, "ab".repeat(32));
  const [one, other] = [20, 80].map((mystery) => {
    const { value } = numberWarmer.play({ ...state, mystery }, state.first, { guess: 7 });
    return makePrompt(numberWarmer.view(value, 1 - state.first), "en");
  });
  expect(one).toEqual(other);
});

test.each([
  [false, 99, 99],
  [true, MOST_GUESSES - 1, 40],
])("the longest game (tricky: %s) has a prompt under 3,000 characters", (tricky, length, shown) => {
  const view = { tricky, first: 0, guesses: guessesUpTo(length) };
  const { rules, position } = makePrompt(view, "fr", { cause: "junk" });
  expect(rules.length + position.length).toBeLessThan(3000);
  expect(position.match(/WARMER/g)).toHaveLength(shown);
  expect(position).toContain("opponent: 2 WARMER\nIt is your turn.");
});
