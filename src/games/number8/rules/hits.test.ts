import fc from "fast-check";
import { expect, test } from "vitest";
import { cards, faces, group } from "../testing/position.ts";
import { PACK, without } from "./cards.ts";
import { extendGroup } from "./groups.ts";
import { groupAt, mostHits, replaceGroup, spotsFor } from "./hits.ts";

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

/** The table after hits, which throws if one does not fit. */
const afterHits = (laid, hits) =>
  hits.reduce((before, { card, spot }) => {
    const longer = extendGroup(groupAt(before, spot), card, spot.end);
    if (!longer.ok) throw new Error(longer.refusal.code);
    return replaceGroup(before, spot, longer.value);
  }, laid);

test("no order of hits sheds more, and those found can all be made", () => {
  const most = (hand, laid) =>
    Math.max(
      0,
      ...hand.flatMap((card) =>
        spotsFor(card, laid).map(
          (spot) => 1 + most(without(hand, [card]), afterHits(laid, [{ card, spot }])),
        ),
      ),
    );
  const rows = ["run R2 R3", "run R5 R6 R7", "run G9 G10 G11", "set R4 G4", "colour B1 B9"];
  const pack = PACK.filter(({ id }) => /^(red|blue).*-1$|^wild-[12]|^skip-1/.test(id));
  fc.assert(
    fc.property(
      fc.shuffledSubarray(pack, { minLength: 3, maxLength: 5 }),
      fc.shuffledSubarray(rows, { minLength: 1, maxLength: 3 }),
      (hand, down) => {
        const hits = mostHits(hand, table(...down));
        expect(afterHits(table(...down), hits)).toHaveLength(1);
        expect(new Set(hits.map(({ card }) => card)).size).toBe(hits.length);
        expect(hits).toHaveLength(most(hand, table(...down)));
      },
    ),
    { seed: 8, numRuns: 300 },
  );
});

// Trying every order would not finish.
test("a big hand is hit onto thirty short runs", () => {
  const runs = Array.from({ length: 30 }, (_, i) => `run R${1 + (i % 9)} G${2 + (i % 9)}`);
  const hand = cards("B1 B2 B3 B4 B5 B6 B7 B8 W W S");
  expect(mostHits(hand, table(...runs))).toHaveLength(10);
});
