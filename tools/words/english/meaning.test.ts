import { expect, test } from "vitest";
import { readBuiltInList } from "../../../src/games/battlewords/words/from-disk.ts";
import { parseMeanings } from "../../../src/games/battlewords/words/lists.ts";
import { readSource } from "../sources.ts";
import { meaningOf, shortDefinition, UNSUITABLE } from "./meaning.ts";

const sense = (gloss, more) => ({
  gloss,
  part: "noun",
  number: 1,
  tagged: 0,
  topic: 18,
  synonyms: [],
  specialised: false,
  ...more,
});

test.each([
  ["the most tagged, in any part of speech", {}, { part: "verb", tagged: 9 }],
  ["an animal before a person who is like one", { tagged: 1 }, { topic: 5, number: 2, tagged: 1 }],
  ["plain speech before a trade's", { specialised: true }, {}],
  ["a definition that was written for this word", {}, { synonyms: ["zorp"] }],
  ["anything before a sexual sense", { gloss: "have sexual intercourse", tagged: 99 }, {}],
])("chooses %s", (_, worse, better) => {
  expect(meaningOf("zorp", [sense("worse", worse), sense("better", better)])).toBe("better");
});

test("a word with no suitable sense stops the build", () => {
  expect(() => meaningOf("zorp", [sense("offensive term for someone")])).toThrow("meanings.txt");
});

const entries = ["classic", "fourth_grade", "wordlist"].flatMap(readBuiltInList);

test("every English answer has a short meaning that is fit for children", () => {
  const isFit = ({ meaning }) => meaning?.length <= 76 && !UNSUITABLE.test(meaning);
  expect(entries.filter((entry) => !isFit(entry))).toEqual([]);
});

test("each of our own wordings is for an answer", () => {
  const answers = new Set(entries.map(({ word }) => word));
  const worded = [...parseMeanings(readSource("./english/meanings.txt")).keys()];
  expect(worded.filter((word) => !answers.has(word))).toEqual([]);
});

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
