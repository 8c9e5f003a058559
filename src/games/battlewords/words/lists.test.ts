import { expect, test } from "vitest";
import { parseEntries, parseList } from "./lists.ts";

test("a list's file may have comments, blank lines and Windows line endings", () => {
  expect(parseList("# Sea words\r\nkelp\r\n\r\n otter # furry\r\n")).toEqual(["kelp", "otter"]);
});

test("the file of words decides the entries and their order", () => {
  expect(parseEntries("otter\nkelp\n", "# Meanings\nkelp a large seaweed\nmast a pole\n")).toEqual([
    { word: "otter" },
    { word: "kelp", meaning: "a large seaweed" },
  ]);
});
