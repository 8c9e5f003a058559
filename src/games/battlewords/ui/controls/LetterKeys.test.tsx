import { expect, test } from "vitest";
import { keyRows } from "./LetterKeys.tsx";

test.each([
  ["en", "en", "QWERTYUIOP ASDFGHJKL ZXCVBNM"],
  ["en", "es", "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM"],
  ["es", "en", "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM"],
  ["fr", "fr", "AZERTYUIOP QSDFGHJKLM WXCVBN"],
  ["fr", undefined, "AZERTYUIOP QSDFGHJKLM WXCVBNÑ"],
])("a player in %s with words in %s gets %s", (player, words, keys) => {
  expect(keyRows(player, words).join(" ")).toBe(keys);
});
