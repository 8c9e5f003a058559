import { expect, test } from "vitest";
import { cards, faces, group } from "../testing/position.ts";
import { bestLayDown } from "./lay-down.ts";
import { STANDARD_PHASES } from "./phases.ts";

const best = (phase, hand, ...table) =>
  bestLayDown(cards(hand), STANDARD_PHASES[phase - 1], [table.map((row) => group(row))])
    ?.map((each) => faces(each.cards))
    .sort();

test("a hand without the phase has no lay-down", () => {
  expect(best(1, "R1 G1 B1 R2 G2 S")).toBeUndefined();
});

test("numbered cards that fit make the groups longer, and spare Wilds stay in hand", () => {
  expect(best(2, "R3 R4 R5 R6 R7 G9 B9 Y9 R9 W")).toEqual(["G9 B9 Y9 R9", "R3 R4 R5 R6 R7"]);
});

test("cards that can hit elsewhere are left out, so that the rest can go down", () => {
  const laid = best(1, "R1 G1 B1 R2 G2 B2 R3 G3 B3", "set Y1 Y1 W");
  expect(laid).toEqual(["R2 G2 B2", "R3 G3 B3"]);
});

test("a card is kept back when it opens somebody's run to another", () => {
  const laid = best(1, "R7 G7 B7 Y7 R8 R1 G1 B1", "run Y3 Y4 Y5 Y6");
  expect(laid).toEqual(["R1 G1 B1", "R7 G7 B7"]);
});
