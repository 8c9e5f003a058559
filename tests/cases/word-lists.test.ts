import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readList } from "#games/battlewords/words/own/read-list.ts";

const FOLDER = join(import.meta.dirname, "word-lists");
const WORDS = ["seed", "root", "stem", "petal", "spore", "bloom", "pollen", "nectar", "sprout"];

const read = (name) => readList(readFileSync(join(FOLDER, name), "utf8")).value;

test.each(readdirSync(FOLDER))("%s gives the nine words, and leaves nothing in doubt", (name) => {
  const { entries, doubts } = read(name);
  expect(entries.map(({ word }) => word)).toEqual(WORDS);
  expect(doubts).toEqual([]);
});

test("the two tables give the same meanings", () => {
  const { entries } = read("flashcards.tsv");
  expect(entries.filter(({ meaning }) => meaning)).toHaveLength(9);
  expect(entries[6]).toEqual({ word: "pollen", meaning: "yellow dust, carried by bees" });
  expect(read("spreadsheet.csv").entries).toEqual(entries);
});

test.each([
  ["clean.txt", undefined, []],
  ["typed.txt", undefined, []],
  ["flashcards.tsv", undefined, []],
  ["notepad.txt", "Plants", ["1 heading", "12 repeat"]],
  ["numbered.txt", "Week 12: all about plants", ["1 heading", "12 too-long"]],
  ["old-windows.txt", "Plants week 12", ["1 heading"]],
  ["spreadsheet.csv", "Week 12 vocabulary", ["1 heading", "3 heading"]],
])("%s has its title, and says why lines are left out", (name, title, leftOut) => {
  const reading = read(name);
  expect(reading.title).toBe(title);
  expect(reading.leftOut.map(({ line, reason }) => `${line} ${reason}`)).toEqual(leftOut);
});
