import { describe, expect, test } from "vitest";
import { isPlayable, spell } from "../rules/spelling.ts";
import { LIST_NAMES } from "./list-names.ts";
import { readList } from "./read-list.ts";

describe.each(LIST_NAMES)("%s", (name) => {
  const spellings = readList(name).map(({ word }) => spell(word));

  test("holds only playable words, no two spelled alike on the board", () => {
    expect(spellings.filter((word) => !isPlayable(word))).toEqual([]);
    expect(new Set(spellings).size).toBe(spellings.length);
  });
});
