import { expect, test } from "vitest";
import { WORDS } from "#tests/support/battlewords/hub-site.ts";
import { parseOriginal } from "./settings-file.ts";

const parse = (fields) => parseOriginal({ word_list: WORDS, ...fields }, 0);

test.each(["too easy", "Too Easy", "too_easy", " TOO-EASY "])("%j is Too Easy", (game_mode) => {
  expect(parse({ game_mode }).options.variant.mode).toBe("too-easy");
});

test("words alone are a Classic game with nothing to beat", () => {
  const { options, target } = parse({ word_list: WORDS.map((word) => ` ${word.toLowerCase()}`) });
  expect(options).toMatchObject({ words: WORDS, variant: { mode: "classic", spacer: 1 } });
  expect(target).toBeNull();
});

test("numbers may be fractions, or in quotes", () => {
  const terms = parse({ score: "40", time: 173.2567, puzzle_options: { spacer: "0" } });
  expect(terms.target).toEqual({ score: 40, millis: 173_257 });
  expect(terms.options.variant.spacer).toBe(0);
});

test("the best of the users is the score to beat, and the first may hold the words", () => {
  const users = [
    { score: 38, time: 20, word_list: WORDS },
    { score: 44, time: 90 },
    { score: 44, time: 80.5 },
    { score: 999, time: 1 },
    { score: 50, time: null },
    { score: 59, time: 1, rumpus: {} },
    null,
  ];
  expect(parse({ word_list: undefined, users }).target).toEqual({ score: 44, millis: 80_500 });
});

test.each([[WORDS.slice(1)], [[...WORDS.slice(1), 1234]], ["KELP"]])(
  "%j does not fill a board",
  (word_list) => expect(parse({ word_list })).toBeUndefined(),
);
