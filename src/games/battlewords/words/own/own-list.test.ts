import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { countLacking, groupByLength, MOST_IN_PLAY, sampleOf } from "./own-list.ts";

const SIX = ["seed", "root", "petal", "bloom", "pollen", "nectar"].map((word) => ({ word }));
const random = () => new Random({ seed: hashText("sample") });

test("a list of ordinary size is played whole", () => {
  expect(sampleOf(SIX, random())).toEqual(SIX);
});

test("a huge list is thinned, but keeps the rare lengths that a board needs", () => {
  const huge = [...SIX, ...Array(MOST_IN_PLAY * 3).fill({ word: "leaf" })];
  const sample = sampleOf(huge, random());
  expect(sample.length).toBeLessThan(MOST_IN_PLAY);
  expect(countLacking(groupByLength(sample))).toBe(0);
});
