import { describe, expect, test } from "vitest";
import { isPlayable, spell } from "../rules/spelling.ts";
import { LIST_NAMES } from "./list-names.ts";
import { readList } from "./read-list.ts";

const wordsOf = (name) => readList(name).map(({ word }) => word);

describe.each(LIST_NAMES)("%s", (name) => {
  const words = wordsOf(name);
  const spellings = words.map(spell);

  test("holds only playable words in lower case, no two spelled alike on the board", () => {
    expect(spellings.filter((word) => !isPlayable(word))).toEqual([]);
    expect(words.filter((word) => word !== word.toLowerCase().normalize())).toEqual([]);
    expect(new Set(spellings).size).toBe(words.length);
  });

  test.each([4, 5, 6])("has at least 250 words of %i letters", (length) => {
    expect(spellings.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(250);
  });
});

test.each([
  ["classic", "cats boxes baked taken teeth john april friday"],
  ["fourth_grade", "cats boxes baked taken teeth john april friday"],
  ["wordlist", "cats boxes baked taken teeth john april friday"],
  ["spanish", "casas tengo quiere amado buena maria berlin okay"],
  ["french", "jours avons parlé petite paris marie leader look"],
])("%s has no plurals, tenses, names or foreign words", (name, unwanted) => {
  expect(wordsOf(name).filter((word) => unwanted.split(" ").includes(word))).toEqual([]);
});

test("accents, Ñ and ligatures are kept as written", () => {
  expect(wordsOf("spanish")).toEqual(expect.arrayContaining(["árbol", "niño", "país"]));
  expect(wordsOf("french")).toEqual(expect.arrayContaining(["école", "garçon", "cœur", "œuf"]));
});
