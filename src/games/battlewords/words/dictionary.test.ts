import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { spell } from "../rules/spelling.ts";
import { makeDictionaryLines, parseDictionary } from "./dictionary.ts";
import { readBuiltInList } from "./from-disk.ts";
import { LANGUAGE_OF_LIST, LIST_NAMES, parseList } from "./lists.ts";

const fileOf = (language) =>
  readFileSync(`${import.meta.dirname}/dictionaries/${language}.txt`, "utf8");

test("a dictionary holds whole words, and no part of one", () => {
  const lines = makeDictionaryLines(["KELPIE", "NIÑO", "KELP", "KELP"]);
  expect(lines).toEqual(["KEL P PIE", "NIÑ O"]);
  const { has } = parseDictionary(`# Two stems\n${lines.join("\r\n")}`);
  const tried = ["KELP", "KELPIE", "NIÑO", "KEL", "KELPI", "KELIE", "NINO"];
  expect(tried.filter(has)).toEqual(["KELP", "KELPIE", "NIÑO"]);
});

test.each(LIST_NAMES)("every word of %s is in a dictionary several times its size", (name) => {
  const file = fileOf(LANGUAGE_OF_LIST[name]);
  const { has } = parseDictionary(file);
  const answers = readBuiltInList(name).map(({ word }) => spell(word));
  expect(answers.filter((word) => !has(word))).toEqual([]);
  const size = parseList(file).flatMap((line) => line.split(" ").slice(1)).length;
  expect(size).toBeGreaterThan(2.5 * answers.length);
});

test.each([
  ["en", "plays baked mice colour color emoji monday", "plyas wrod zzzz"],
  ["es", "niños tuvo fueron árbol lunes", "arbpl cassa zzzz"],
  ["fr", "chats cœur étais yeux allée", "chatt maisn zzzz"],
])("%s has inflected words, and no slips of the thumb", (language, words, slips) => {
  const { has } = parseDictionary(fileOf(language));
  const found = `${words} ${slips}`.split(" ").filter((word) => has(spell(word)));
  expect(found.join(" ")).toBe(words);
});
