import { expect, test } from "vitest";
import { readBuiltInList } from "./from-disk.ts";
import { maskAnswer } from "./mask-answer.ts";

test.each([
  ["kelp", "Kelp, or a kelp-like weed", "____, or a ____-like weed"],
  ["bake", "what a baker does when baking", "what a ____ does when ____"],
  ["baker", "someone who bakes", "someone who ____"],
  ["sunny", "lit by the sun", "lit by the ____"],
  ["carry", "be carried", "be ____"],
  ["easily", "in an easy way", "in an ____ way"],
  ["untie", "undo what is tied", "undo what is ____"],
  ["teapot", "a teapot's lid", "a ____'s lid"],
  ["cobweb", "COBWEBS", "____"],
  ["leaf", "one of a tree's leaves", "one of a tree's ____"],
  ["tooth", "one of your teeth", "one of your ____"],
  ["árbol", "un arbol, o muchos árboles", "un ____, o muchos ____"],
  ["CŒUR", "le coeur bat", "le ____ bat"],
  ["care", "a carpet in a cart", "a carpet in a cart"],
])("%s is hidden in %j", (word, meaning, hint) => {
  expect(maskAnswer(meaning, word)).toBe(hint);
});

test("the built-in meanings need no blanks to serve as hints", () => {
  const entries = [...readBuiltInList("wordlist"), ...readBuiltInList("fourth_grade")];
  expect(entries.filter(({ word, meaning }) => maskAnswer(meaning, word) !== meaning)).toEqual([]);
});
