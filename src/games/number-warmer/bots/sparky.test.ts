import { expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { playOut } from "#tests/support/play-out.ts";
import { casesWon, stillPossible, trickyChances } from "../rules/clues.ts";
import { numberWarmer } from "../rules/game.ts";
import { sparky } from "./sparky.ts";

test("each guess keeps the best chance there is, and is explained truly", async () => {
  const reasons = new Set();
  async function watched(view, random) {
    const decision = await sparky(view, random);
    const { guess } = decision.move;
    const { code, data } = decision.say;
    const possible = stillPossible(view.guesses);
    const best = Math.ceil(possible.length / 2);
    expect(casesWon(possible, guess, view.guesses.at(-1)?.number)).toBe(best);
    expect(possible.includes(guess)).toBe(code !== "careful");
    expect(data.count ?? 100).toBe(possible.length);
    reasons.add(code);
    return decision;
  }
  for (let seed = 0; seed < 200; seed++) {
    const options = { tricky: false };
    await playOut(numberWarmer, { options, seats: 2, seed, bot: watched, limit: 100 });
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["opening", "narrowing", "certain"]));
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
