import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isBaseForm } from "./base-form.ts";
import { makeLists } from "./lists.ts";
import { wordNet } from "./sources.ts";

const dictionary = wordNet();

test.each(Object.entries(makeLists()))("%s.txt is what the script makes", (name, text) => {
  const file = new URL(`../../src/games/battlewords/words/${name}.txt`, import.meta.url);
  expect(readFileSync(file, "utf8")).toBe(text);
});

test.each(["glass", "bring", "need", "river", "honest"])("%s is a base form", (word) => {
  expect(isBaseForm(word, dictionary)).toBe(true);
});

test.each(["eggs", "baked", "fried", "fitted", "larger", "paris"])("%s is not one", (word) => {
  expect(isBaseForm(word, dictionary)).toBe(false);
});
