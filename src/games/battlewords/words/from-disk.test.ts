import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { isPlayable, spell } from "../rules/spelling.ts";
import { readBuiltInList } from "./from-disk.ts";
import { LIST_NAMES } from "./lists.ts";

const wordsOf = (name) => readBuiltInList(name).map(({ word }) => word);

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

/** Of each list's words in order, as version 1 of the seed link draws on them. Never edit one. */
const DIGESTS = {
  classic: "cfdd2c86236b80d9",
  fourth_grade: "0de8e5ec01a72943",
  wordlist: "cbac4e7bc9380d52",
  spanish: "711a86242884ad33",
  french: "c44c8943d617d415",
};

const ADVICE = `This list's words have changed, so ?seed= links that players have shared may open
different boards. Do not update the digest. Keep the old list for the old link version, put the new
words in a new file with a digest of its own, and raise SEED_VERSION. See "Change BattleWords' words"
in docs/contributing.md`;

test.each(LIST_NAMES)("%s has the words that shared seed links depend on", (name) => {
  const lines = readBuiltInList(name).map(({ word }) => `${word}\n`);
  const digest = createHash("sha256").update(lines.join("")).digest("hex").slice(0, 16);
  expect(digest, ADVICE).toBe(DIGESTS[name]);
});
