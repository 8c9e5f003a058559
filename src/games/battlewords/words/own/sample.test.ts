import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { lackingIn, stocksOf } from "./fill-up.ts";
import { MOST_IN_PLAY, sampleOf } from "./sample.ts";

const SIX = ["seed", "root", "petal", "bloom", "pollen", "nectar"].map((word) => ({ word }));
const random = () => new Random({ seed: hashText("sample") });

test("a list of ordinary size is played whole", () => {
  expect(sampleOf(SIX, random())).toEqual(SIX);
});

test("a huge list is thinned, but keeps the rare lengths that a board needs", () => {
  const huge = [...SIX, ...Array(MOST_IN_PLAY * 3).fill({ word: "leaf" })];
  const sample = sampleOf(huge, random());
  expect(sample.length).toBeLessThan(MOST_IN_PLAY);
  expect(lackingIn(stocksOf(sample))).toBe(0);
});
