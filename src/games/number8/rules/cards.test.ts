import { expect, test } from "vitest";
import { cards, faces } from "../testing/position.ts";
import { PACK, penalty } from "./cards.ts";

test("the pack is two of each numbered card, eight Wilds and four Skips, each with its own id", () => {
  const { W, S, ...numbered } = Object.groupBy(PACK, (card) => faces([card]));
  expect([W.length, S.length]).toEqual([8, 4]);
  expect(Object.values(numbered).map((copies) => copies.length)).toEqual(Array(48).fill(2));
  expect(new Set(PACK.map((card) => card.id)).size).toBe(108);
});

test("1 to 9 cost five, 10 to 12 ten, a Skip fifteen and a Wild twenty-five", () => {
  expect(cards("R1 R9 R10 R12 S W").map(penalty)).toEqual([5, 5, 10, 10, 15, 25]);
});
