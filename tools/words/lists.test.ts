import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeFiles } from "./lists.ts";

test.each(Object.entries(makeFiles()))("%s is what the script makes", (name, text) => {
  const file = new URL(`../../src/games/battlewords/words/${name}`, import.meta.url);
  expect(readFileSync(file, "utf8")).toBe(text);
});
