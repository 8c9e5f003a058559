import { expect, test } from "vitest";
import { sumOf } from "./tally.ts";
import { compareLuck } from "./verdict.ts";

const luckOf = (goodCards) => ({ ...sumOf([]), helpful: { got: 5 + goodCards, expected: 5 } });

test.each([
  [[1, -1], "even"],
  [[3, 2], "even"],
  [[2, 0], "luckier"],
  [[-1, 2], "unluckier"],
])("in a round, good cards of %j make the first player %s", (goodCards, cards) => {
  const round = { roundNumber: 1, seats: goodCards.map(luckOf) };
  expect(compareLuck([round], 0, 1)).toEqual({ cards, rival: 1 });
});
