import { describe, expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { thinkEasy } from "../bots/easy.ts";
import { thinkMedium } from "../bots/medium.ts";
import { startGame } from "../rules/state.ts";
import { playOut } from "../testing/journals.ts";
import { cards, phase, position } from "../testing/position.ts";
import { luckOf } from "./luck.ts";
import { roundsIn } from "./rounds.ts";
import { goodCards, sumOf } from "./tally.ts";
import { compareLuck } from "./verdict.ts";

const OPTIONS = { keepScore: false, undo: false };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const luckOfDeal = (deal) => luckOf({ deal, moves: [] }).seats;

/** Fails if the mean is more than three standard errors from the target. */
function expectMean(values, target) {
  const spread = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
  expect(Math.abs(mean(values) - target)).toBeLessThan((3 * spread) / Math.sqrt(values.length));
}

describe("a dealt hand", () => {
  test("that holds phase 1 with no Wild beats the 81.7% that lack it", () => {
    const [luck] = luckOfDeal(position({ hands: ["R3 G3 Y3 R7 G7 Y7 R1 G5 Y9 G12", "B1"] }));
    expect(luck.missing.got).toBe(0);
    // Half of the few that also hold it with no Wild are counted too.
    expect(luck.handsBeaten).toBeGreaterThan(0.81);
    expect(luck.handsBeaten).toBeLessThan(0.84);
    expect(luck.wilds.expected).toBeCloseTo((10 * 8) / 108, 2);
  });

  test.each([
    ["the usual rules", {}],
    ["Donut Day", { fixedTwist: "donut-day" }],
    ["Meltdown", { fixedTwist: "meltdown" }],
    ["Monorail", { fixedTwist: "monorail", phases: [phase("r8")] }],
    ["a phase of one's own", { phases: [phase("c4 r3 s3")] }],
  ])("is even on average, and as often high as low, under %s", (name, rules) => {
    const lucks = Array.from({ length: 100 }, (_, seed) =>
      luckOfDeal(startGame({ ...OPTIONS, ...rules }, 6, hashText(`${name} ${seed}`))),
    ).flat();
    expectMean(lucks.map(goodCards), 0);
    expectMean(
      lucks.map(({ wilds }) => wilds.got - wilds.expected),
      0,
    );
    const shares = lucks.map(({ handsBeaten }) => handsBeaten);
    expectMean(shares, 1 / 2);
    // A uniform share is on average a quarter from the middle.
    expect(mean(shares.map((share) => Math.abs(share - 1 / 2)))).toBeCloseTo(1 / 4, 1);
  });
});

describe("a draw", () => {
  const start = position({ hands: ["R3 G3 Y3 R7 G7 R1 G5 Y9 R11 G12", "B1"], discards: "B7" });
  function luckOfDraw(deck, from) {
    const before = { ...start, round: { ...start.round, deck: cards(deck) } };
    const moves = [{ before, seat: 0, move: { type: "draw", from } }];
    return luckOf({ deal: start, moves }).seats[0];
  }

  test("is set against the cards that were in the pile, however few a refill left", () => {
    expect(luckOfDraw("Y7 W Y2 S", "deck").helpful).toEqual({ got: 1, expected: 0.5 });
    expect(luckOfDraw("Y2 W Y7 S", "deck").helpful).toEqual({ got: 0, expected: 0.5 });
  });

  test("from the discards is no luck", () => {
    expect(luckOfDraw("Y2 W", "discard")).toMatchObject({ draws: 0, helpful: { got: 0 } });
  });
});

test("over many rounds, weak and strong players have even luck, and the luckier wins more", () => {
  const rounds = Array.from({ length: 400 }, (_, seed) => {
    const start = startGame({ ...OPTIONS, twists: true }, 2, hashText(`luck ${seed}`));
    const { journal } = playOut(start, { players: [thinkEasy, thinkMedium], lastRound: 1 });
    const { seats, winner } = luckOf(roundsIn(journal, 1)[0]);
    return { cards: seats.map(goodCards), winner };
  });
  for (const seat of [0, 1])
    expectMean(
      rounds.map(({ cards }) => cards[seat]),
      0,
    );
  const luckierWon = rounds.map(({ cards, winner }) => Number(cards[winner] > cards[1 - winner]));
  // Three standard errors above the toss of a coin.
  expect(mean(luckierWon)).toBeGreaterThan(0.5 + (3 * 0.5) / Math.sqrt(rounds.length));
});

test("a review stops at its round, and refuses a journal that does not play out", () => {
  const start = startGame(OPTIONS, 2, hashText("rounds"));
  const { journal } = playOut(start, { players: [thinkMedium, thinkMedium], lastRound: 3 });
  expect(roundsIn(journal, 2).map(({ deal }) => deal.roundNumber)).toEqual([1, 2]);
  expect(roundsIn(journal.slice(0, -1), 3)).toBeUndefined();
  expect(roundsIn(journal.toSpliced(1, 1), 1)).toBeUndefined();
});

test("luck is compared with the winner's, or for the winner with the luckiest rival's", () => {
  const seats = [0, 3, -3, 1].map((got) => ({ ...sumOf([]), helpful: { got, expected: 0 } }));
  const rounds = [{ seats: [...seats, undefined] }];
  expect(compareLuck(rounds, 0, 2)).toEqual({ cards: "luckier", rival: 2 });
  expect(compareLuck(rounds, 0, 3)).toEqual({ cards: "even", rival: 3 });
  expect(compareLuck(rounds, 0, 0)).toEqual({ cards: "unluckier", rival: 1 });
  expect(compareLuck(rounds, 1, undefined)).toEqual({ cards: "luckier", rival: 3 });
});
