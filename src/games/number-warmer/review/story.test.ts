import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { plainEnding, playEnding, trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { casesWon, stillPossible, trickyChances } from "../rules/clues.ts";
import { NUMBERS } from "../rules/guess.ts";
import { reviewPlain } from "./plain-review.ts";
import { plainStory, trickyStory } from "./story.ts";
import { reviewTricky } from "./tricky-review.ts";

const forBoth = (tell, steps) => [0, 1].map((seat) => tell(steps, seat));

test.each([
  [[42], { kind: "won.first" }, { kind: "lost.first" }],
  [
    [10, 4, 90, 1, 6, 2, 5, 3],
    { kind: "lost.missed", turn: 6, better: 3 },
    { kind: "won.missed", turn: 6, better: 3 },
  ],
  [[10, 9], { kind: "lost.clean" }, { kind: "won.clean", oneIn: 99 }],
  [[10, 4], { kind: "lost.clean" }, { kind: "won.luck", oneIn: 99 }],
  [[10, 4, 7], { kind: "won.certain" }, { kind: "lost.luck", turn: 1 }],
])("the game %j is told to each player", (numbers, ...stories) => {
  expect(forBoth(plainStory, reviewPlain(plainEnding(numbers).guesses))).toMatchObject(stories);
});

test("whatever is said of a plain game can be checked from its guesses", () => {
  const random = new Random({ seed: hashText("stories") });
  const kinds = new Set();
  for (let game = 0; game < 200; game++) {
    const { guesses } = playEnding({ seed: hashText(`${game}`) }, (state) => {
      const unused = NUMBERS.filter((n) => state.guesses.every(({ number }) => number !== n));
      return random.pick(random.below(4) === 0 ? unused : stillPossible(state.guesses));
    });
    const winner = guesses.at(-1).seat;
    for (const [seat, story] of forBoth(plainStory, reviewPlain(guesses)).entries()) {
      const { kind, turn, better, oneIn } = story;
      const possible = stillPossible(guesses.slice(0, turn));
      const worth = (number) => casesWon(possible, number, guesses[turn - 1]?.number);
      kinds.add(kind);
      expect(kind.startsWith("won")).toBe(seat === winner);
      expect(guesses[turn].seat === winner).toBe(better === undefined);
      if (better) expect(worth(better)).toBeGreaterThan(worth(guesses[turn].number));
      if (oneIn) expect(possible).toHaveLength(oneIn);
      if (/missed|certain/.test(kind)) expect(possible).toEqual([guesses.at(-1).number]);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["won.slip", "lost.slip", "lost.missed"]));
});

test("a tricky game is put down to the clues only if they pointed to the number", () => {
  const kindsOf = ({ guesses }) =>
    forBoth(trickyStory, reviewTricky(guesses))
      .map(({ kind }) => kind)
      .sort();
  const hunted = playEnding({ tricky: true }, ({ guesses, mystery }) => {
    const [[likeliest]] = [...trickyChances(guesses)].sort((a, b) => b[1] - a[1]);
    if (guesses.length >= 12) return likeliest;
    return ((mystery + (guesses.length % 2 === 0 ? 1 : 95)) % 100) + 1;
  });
  expect(kindsOf(hunted)).toEqual(["lost.tracked", "won.tracked"]);
  expect(kindsOf(trickyEnding(2))).toEqual(["lost.fluke", "won.fluke"]);
  expect(kindsOf(trickyEnding(501))).toEqual(["drawn", "drawn"]);
});
