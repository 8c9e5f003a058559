import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { isNumbered, PACK, without } from "../../rules/cards.ts";
import { CLASSIC_PHASES, STANDARD_PHASES } from "../../rules/phases.ts";
import { closestPlan } from "../../rules/plans.ts";
import { cards } from "../../testing/position.ts";
import { HandCounts } from "./hand-counts.ts";
import { matcherFor } from "./phase-matcher.ts";

const need = (kind, size) => ({ kind, size });
const tallyOf = (pattern, hand) => new HandCounts(pattern.bucketsOf(hand));
const numbersIn = (buckets) =>
  [...Array(12).keys()].filter((i) => buckets & (1 << i)).map((i) => i + 1);

const PHASES = [
  ...STANDARD_PHASES,
  ...CLASSIC_PHASES.slice(-2),
  [need("run", 3), need("run", 3), need("set", 2)],
  [need("run", 5), need("run", 3)],
  [need("colour", 4), need("colour", 3)],
];

test.for(PHASES.map((phase) => ({ phase })))(
  "agrees with the rules' own search on $phase",
  ({ phase }) => {
    const pattern = matcherFor(phase);
    const random = new Random({ seed: hashText(JSON.stringify(phase)) });
    const filled = (hand) => closestPlan(hand, phase).numbered;
    for (let deal = 0; deal < 40; deal++) {
      const pack = random.shuffle(PACK);
      const hand = pack.splice(0, 10);
      const [drawn, thrown] = [pack.find(isNumbered), hand.find(isNumbered)];
      const { missing, wanted, spare } = pattern.fit(tallyOf(pattern, hand));
      const has = (buckets, card) => (buckets & (1 << pattern.bucketOf(card))) !== 0;
      expect([missing, has(wanted, drawn), has(spare, thrown)]).toEqual([
        closestPlan(hand, phase).missing,
        filled([...hand, drawn]) > filled(hand),
        filled(without(hand, [thrown])) === filled(hand),
      ]);
    }
  },
);

test("two sets may share a number", () => {
  const pattern = matcherFor(STANDARD_PHASES[4]);
  expect(pattern.fit(tallyOf(pattern, cards("R5 G5 B5 Y5 R9 G9"))).missing).toBe(0);
});

test.for([
  ["R3 G4 B5 Y6 R7 R11 G11 B11 Y11 G1", 9, [2, 8, 11]],
  ["R1 G2 B3 Y4 W G6 R11 G11 B11 G9", 9, [7, 11]],
])("%s puts %i cards on the table, and is then open to %j", ([hand, placed, open]) => {
  const pattern = matcherFor(STANDARD_PHASES[1]);
  const meld = pattern.meld(tallyOf(pattern, cards(hand)));
  expect(meld.placed).toBe(placed);
  expect(numbersIn(meld.open)).toEqual(open);
});

test("it says when it follows only part of a phase", () => {
  expect(matcherFor([need("colour", 4), need("set", 3)]).isWhole).toBe(false);
  expect(matcherFor(new Array(3).fill(need("run", 3))).isWhole).toBe(false);
  expect(STANDARD_PHASES.every((phase) => matcherFor(phase).isWhole)).toBe(true);
});
