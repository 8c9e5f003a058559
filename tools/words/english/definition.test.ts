import { expect, test } from "vitest";
import { shortDefinition } from "./definition.ts";

test.each([
  ["examples", 'a small lake; "the pond was too small"', "a small lake"],
  ["asides", "(of water) not moving (or hardly moving)", "not moving"],
  ["a second wording", "a small lake; a pool", "a small lake"],
  ["a wording that uses the word itself", "like a pond; calm and still", "calm and still"],
  [
    "detail at the end of a long one",
    "a small and shallow body of still water, usually made by people to keep fish or to water their cattle",
    "a small and shallow body of still water",
  ],
])("drops %s", (_, gloss, expected) => {
  expect(shortDefinition(gloss, "pond")).toBe(expected);
});

test("a long definition stays whole sooner than stop in mid-phrase", () => {
  const gloss = "a hollow in the ground that is usually full of still water and home to many frogs";
  expect(shortDefinition(gloss, "pond")).toBe(gloss);
});
