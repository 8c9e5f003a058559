import { expect, test } from "vitest";
import { isBaseForm } from "./answers.ts";

const listing = (part, words) => words.split(" ").map((word) => [word, [{ part }]]);

const dictionary = new Map([
  ...listing("noun", "egg eggs glass river"),
  ...listing("verb", "bake bring fit fry need rive"),
  ...listing("adj", "baked fitted fried honest large larger"),
]);

test.each(["glass", "bring", "need", "river", "honest"])("%s is a base form", (word) => {
  expect(isBaseForm(word, dictionary)).toBe(true);
});

test.each(["eggs", "baked", "fried", "fitted", "larger", "paris"])("%s is not one", (word) => {
  expect(isBaseForm(word, dictionary)).toBe(false);
});
