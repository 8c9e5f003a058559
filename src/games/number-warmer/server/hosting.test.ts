import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { drawGameId } from "./hosting.ts";

const random = new Random({ seed: hashText("") });
const upTo = (last) => new Set(Array.from({ length: last }, (_, i) => i + 1));

test("the last short ID goes before any long one", () => {
  expect(drawGameId(upTo(99), random)).toBe(100);
  expect(drawGameId(upTo(100), random)).toBeGreaterThan(100);
  expect(drawGameId(upTo(9998), random)).toBe(9999);
  expect(drawGameId(upTo(9999), random)).toBeUndefined();
});
