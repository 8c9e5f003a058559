import { expect, test } from "vitest";
import { cards, faces, group } from "../testing/position.ts";
import { mostHits, spotsFor } from "./hits.ts";

const table = (...rows) => [rows.map((row) => group(row))];

test("a Wild can go on any group, and on either end of a run", () => {
  expect(spotsFor(cards("W")[0], table("set R2 G2", "run R5 R6"))).toEqual([
    { owner: 0, group: 0, end: "high" },
    { owner: 0, group: 1, end: "low" },
    { owner: 0, group: 1, end: "high" },
  ]);
});

test.for([
  ["G8 G7", ["set R7 B7", "run R5 R6"], "G7 G8"],
  ["G9 W W", ["set R1 B1", "run R5 R6"], "W W G9"],
  ["G7 G6", ["run R5 R6", "run R8 R9"], "G7 G6"],
  ["G7 B7 S G12", ["run R5 R6"], "G7"],
  ["G2 W", ["set R1 B1", "colour G5 G6"], "G2 W"],
])("from %s onto %j the most that can be hit is %s", ([hand, rows, shed]) => {
  expect(faces(mostHits(cards(hand), table(...rows)).map((hit) => hit.card))).toBe(shed);
});
