import { describe, expect, test } from "vitest";
import { isPlayable } from "../rules/spelling.ts";
import { parseList } from "./list-file.ts";
import { LIST_NAMES } from "./list-names.ts";
import { loadList } from "./load-list.ts";

test("a list's file may have comments, blank lines and Windows line endings", () => {
  expect(parseList("# Sea words\r\nKELP\r\n\r\n OTTER # furry\r\n")).toEqual(["KELP", "OTTER"]);
});

describe.each(LIST_NAMES)("%s", (name) => {
  test("holds only playable words, each once", async () => {
    const words = await loadList(name);
    expect(words.filter((word) => !isPlayable(word))).toEqual([]);
    expect(new Set(words).size).toBe(words.length);
  });

  test.each([4, 5, 6])("has at least 250 words of %i letters", async (length) => {
    const words = await loadList(name);
    expect(words.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(250);
  });

  test("has no plurals, past tenses, names or months", async () => {
    const unwanted = ["CATS", "BOXES", "BAKED", "TAKEN", "TEETH", "JOHN", "APRIL", "FRIDAY"];
    expect((await loadList(name)).filter((word) => unwanted.includes(word))).toEqual([]);
  });
});
