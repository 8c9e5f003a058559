import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { playOut } from "#tests/support/play-out.ts";
import { PLAYERS } from "../../../../bench/sparky/players.ts";
import { searchEveryPosition } from "../../../../bench/sparky/search.ts";
import { playSeries } from "../../../../bench/sparky/series.ts";
import { LEVELS } from "../opponents.ts";
import { casesWon, stillPossible, trickyChances } from "../rules/clues.ts";
import { numberWarmer } from "../rules/game.ts";
import { judge, NUMBERS, neighbours } from "../rules/guess.ts";
import { sparky, sparkyAt } from "./sparky.ts";

/** The legal guesses that fit the last `clues` verdicts, worked out apart from the bot. */
function fitting({ guesses, tricky }, clues) {
  let places = NUMBERS;
  for (let i = guesses.length - clues - 1; i < guesses.length; i++) {
    const { number, verdict } = guesses[i];
    const recalled = i >= guesses.length - clues;
    places = places.filter((at) =>
      recalled ? judge(number, guesses[i - 1].number, at) === verdict : at !== number,
    );
    if (tricky) places = [...new Set(places.flatMap(neighbours))];
  }
  return places.filter((at) => tricky || guesses.every(({ number }) => number !== at));
}

/** What each remark claims of the position. */
const CLAIMS = {
  opening: ({ guesses }) => expect(guesses).toEqual([]),
  hunch: ({ guesses }) => expect(guesses.map(({ verdict }) => verdict)).toEqual(["FIRST GUESS"]),
  stepping: (view, { guess }) => expect(fitting(view, 1)).toContain(guess),
  recalling(view, { guess, clues, count }) {
    expect(fitting(view, clues)).toContain(guess);
    expect(fitting(view, clues)).toHaveLength(count);
  },
  narrowing({ guesses }, { guess, count }) {
    expect(stillPossible(guesses)).toContain(guess);
    expect(stillPossible(guesses)).toHaveLength(count);
  },
  splitting({ guesses }, { guess, count, most }) {
    const left = ["WARMER", "COLDER", "SAME"].map(
      (verdict) => stillPossible([...guesses, { number: guess, verdict }]).length,
    );
    expect([count, most]).toEqual([stillPossible(guesses).length, Math.max(...left)]);
  },
  careful({ guesses }, { guess, count }) {
    expect(stillPossible(guesses)).not.toContain(guess);
    expect(stillPossible(guesses)).toHaveLength(count);
  },
  "toss-up": ({ guesses }, { guess, other }) =>
    expect(new Set(stillPossible(guesses))).toEqual(new Set([guess, other])),
  certain: ({ guesses }, { guess }) => expect(stillPossible(guesses)).toEqual([guess]),
  tracking({ guesses }, { guess, percent }) {
    const chances = trickyChances(guesses);
    expect(chances.get(guess)).toBeCloseTo(Math.max(...chances.values()), 8);
    expect(Math.abs(100 * chances.get(guess) - percent)).toBeLessThanOrEqual(0.5);
  },
};

test.each([
  ["easy", false, ["hunch", "opening", "stepping"]],
  ["easy", true, ["hunch", "opening", "stepping"]],
  ["medium", false, ["hunch", "opening", "recalling"]],
  ["medium", true, ["hunch", "opening", "recalling"]],
  ["hard", false, ["careful", "certain", "narrowing", "opening", "splitting", "toss-up"]],
  ["hard", true, ["opening", "tracking"]],
])("%s (tricky: %s) says only what is true, in its own words", async (level, tricky, codes) => {
  const heard = new Set();
  // Other players make the moves, so that it meets positions that it would not have led to.
  async function checkedBot(view, random) {
    const { move, say } = await sparkyAt(level)(view, random);
    expect(say.data.guess).toBe(move.guess);
    CLAIMS[say.code](view, say.data);
    heard.add(say.code);
    return sparkyAt(random.pick(LEVELS))(view, random);
  }
  for (let seed = 0; seed < 40; seed++) {
    await playOut(numberWarmer, {
      options: { tricky },
      seats: 2,
      seed,
      bot: checkedBot,
      limit: 100,
    });
  }
  expect([...heard].sort()).toEqual(codes);
});

test("on the full range, each guess of the top level keeps the best chance there is", async () => {
  async function checkedBot(view, random) {
    const { move } = await sparky(view, random);
    const possible = stillPossible(view.guesses);
    const best = Math.ceil(possible.length / 2);
    expect(casesWon(possible, move.guess, view.guesses.at(-1)?.number)).toBe(best);
    return sparkyAt(random.pick(LEVELS))(view, random);
  }
  for (let seed = 0; seed < 200; seed++) {
    const options = { tricky: false };
    await playOut(numberWarmer, { options, seats: 2, seed, bot: checkedBot, limit: 100 });
  }
});

test("among the best guesses it takes one that narrows most", async () => {
  // 2 to 100 are left. Guessing 2 is as sound, but would leave 98.
  const view = { tricky: false, guesses: [{ number: 1, verdict: "FIRST GUESS" }] };
  const { say } = await sparky(view, new Random({ seed: hashText("") }));
  expect(say.data.most).toBe(50);
});

test.each([
  [5, 124],
  [8, 3467],
  [9, 9828],
])(
  "on 1 to %i the top level gives nothing away in any of %i positions",
  async (size, positions) => {
    const found = await searchEveryPosition(size, (range) => sparkyAt("hard", range));
    expect(found).toEqual({ positions, giveaways: 0, exceptions: 0 });
  },
);

test("the same search catches a level that does give chances away", async () => {
  const { giveaways } = await searchEveryPosition(6, (range) => sparkyAt("medium", range));
  expect(giveaways).toBeGreaterThan(0);
});

test("a beginner usually beats Easy, and each level is harder than the last", async () => {
  const rates = [];
  for (const level of LEVELS) {
    rates.push((await playSeries([sparkyAt(level), PLAYERS.beginner], false, 300)).rate);
  }
  expect(rates[0]).toBeLessThan(0.4);
  expect(rates).toEqual(rates.toSorted());
});

test.each(LEVELS)("%s finds a tricky number with no help from the other player", async (level) => {
  const stubborn = async () => ({ move: { guess: 1 } });
  expect((await playSeries([sparkyAt(level), stubborn], true, 20)).draws).toBe(0);
});

test("it guesses where a tricky number most likely stands", async () => {
  // Only 1 is nearer to 2 than to 3 without being guessed, so the number has just stepped to 2.
  const guesses = [
    { number: 3, verdict: "FIRST GUESS" },
    { number: 2, verdict: "WARMER" },
  ];
  expect([...trickyChances(guesses)]).toEqual([[2, 1]]);
  expect(await sparky({ tricky: true, guesses }, new Random({ seed: hashText("") }))).toEqual({
    move: { guess: 2 },
    say: { code: "tracking", data: { guess: 2, percent: 100 } },
  });
});
