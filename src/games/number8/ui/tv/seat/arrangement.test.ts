import { expect, test } from "vitest";
import { arrange } from "./arrangement.ts";

const ONE_OF_SIX = { width: 33, height: 9.4 };
const ONE_OF_THREE = { width: 33, height: 15 };

function arranged(sizes, mat) {
  const strips = sizes.map((size) => ({ size }));
  const { look, rows } = arrange(strips, mat);
  return [look, ...rows.map((row) => row.map(({ size }) => size).join(" "))];
}

test("a phase as it is laid down, and the longest run, are one row of pictures", () => {
  expect(arranged([3, 3], ONE_OF_SIX)).toEqual(["pictures", "3 3"]);
  expect(arranged([12], ONE_OF_SIX)).toEqual(["pictures", "12"]);
});

test("a tall mat puts one group over another, which makes the pictures larger", () => {
  expect(arranged([8, 6], ONE_OF_THREE)).toEqual(["pictures", "8", "6"]);
});

test("tiles take over when pictures would be too small to read", () => {
  expect(arranged([12, 6], ONE_OF_SIX)).toEqual(["tiles", "12", "6"]);
});

test("with twenty-four cards on one of six mats, the numbers are still 28 px tall", () => {
  const strips = [6, 6, 5, 4, 3].map((size) => ({ size }));
  const { cardHeight } = arrange(strips, ONE_OF_SIX);
  expect(cardHeight * 0.46 * 16).toBeGreaterThanOrEqual(28);
});
