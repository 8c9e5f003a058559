import { expect, test } from "vitest";
import { isPlayable, spell } from "./spelling.ts";

test.each([
  ["  kelp\n", "KELP"],
  ["Café", "CAFE"],
  ["cafe\u0301", "CAFE"],
  ["niño", "NIÑO"],
  ["nin\u0303o", "NIÑO"],
])("%j is spelled %s", (text, spelling) => {
  expect(spell(text)).toBe(spelling);
  expect(isPlayable(spelling)).toBe(true);
});

test.each(["", "SEA", "CAPTAIN", "R0PE", "A SEA", "МОРЕ"])("%j is not playable", (text) => {
  expect(isPlayable(text)).toBe(false);
});
