import fc from "fast-check";
import { expect, test } from "vitest";
import { cards, faces, group, phase } from "../testing/position.ts";
import { PACK } from "./cards.ts";
import { arrangements, makeGroup } from "./groups.ts";
import { STANDARD_PHASES } from "./phases.ts";
import { bestLayDown, closestPlan, plansFor } from "./plans.ts";

test.for([
  [1, "R1 G1 R5 G5 B9", 2],
  [1, "R5 G5 B5 Y5 R5 G5", 0],
  [1, "R5 W W W W W W", 1],
  [1, "W W W W W W S", 2],
  [2, "R3 R4 R5 R6 G6 B6", 1],
  [3, "R1 R2 R3 R10 R11 R12", 5],
  [4, "R1 R2 R3 G4 G5 W", 3],
  [8, "R12 G12 W W W W W W", 0],
])("for phase %i, %s lacks %i", ([number, hand, missing]) => {
  expect(closestPlan(cards(hand), STANDARD_PHASES[number - 1]).missing).toBe(missing);
});

test("a plan says what each empty slot wants", () => {
  const [run] = closestPlan(cards("R3 R4 R6 G9 B9 Y9"), STANDARD_PHASES[1]).groups;
  expect(run.map(({ want, card }) => (card ? faces([card]) : want))).toEqual(["R3", "R4", 5, "R6"]);
});

test("any list of needs is found in a hand exactly when trying every split finds it", () => {
  const canLay = (hand, [need, ...rest]) =>
    !need ||
    choices(hand, need.size).some(
      (row) =>
        arrangements(need, row).some((order) => makeGroup(need, order).ok) &&
        canLay(
          hand.filter((card) => !row.includes(card)),
          rest,
        ),
    );
  const choices = (from, size) =>
    size === 0
      ? [[]]
      : from.flatMap((card, i) =>
          choices(from.slice(i + 1), size - 1).map((row) => [card, ...row]),
        );
  const crowded = PACK.filter((card) => card.kind !== "number" || card.number <= 3);
  const need = fc.record({
    kind: fc.constantFrom("set", "run", "colour"),
    size: fc.integer({ min: 2, max: 3 }),
  });
  fc.assert(
    fc.property(
      fc.shuffledSubarray(crowded, { minLength: 6, maxLength: 8 }),
      fc.array(need, { minLength: 1, maxLength: 4 }),
      (hand, needs) => {
        expect(closestPlan(hand, needs).missing === 0).toBe(canLay(hand, needs));
      },
    ),
    { seed: 8, numRuns: 1500 },
  );
});

test("where thousands of plans tie, a bounded list still has the closest", () => {
  const hand = cards("R1 G2 B3 Y4 R5 G6 B7 Y8 R9 G10 B11 Y12 W");
  const pairs = phase("s2 r2 c2 r2 s2");
  const plans = plansFor(hand, pairs, 1);
  expect(plans).toHaveLength(400);
  expect(plans).toContainEqual(closestPlan(hand, pairs));
});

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
