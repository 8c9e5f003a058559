import { expect, test } from "vitest";
import { playOut } from "#tests/support/play-out.ts";
import { number8 } from "../rules/game.ts";
import { HABIT_OF } from "../theme/habits.ts";
import { competentBot } from "./competent.ts";
import { botName, findBot, LEVELS } from "./roster.ts";

const CAST = Object.keys(HABIT_OF);
const DEALS = 48;

/** Throws if a bot's move is refused, or if the game drags on. */
async function winnerAmong(names, seed) {
  const { state } = await playOut(number8, {
    options: { keepScore: false, undo: false },
    seats: names.length,
    seed,
    limit: 5000,
    bot: (view, random, stop) => findBot(names[view.seat])(view, random, stop),
  });
  return names[state.stage.winner];
}

test("no two characters share a habit", () => {
  expect(new Set(Object.values(HABIT_OF)).size).toBe(12);
});

test("a saved game's bot is still found, and an unknown one is not", () => {
  expect(findBot("competent")).toBe(competentBot);
  expect(["hard", "hard:nobody", "constructor"].filter(findBot)).toEqual([]);
});

test.for([
  ["hard", "medium"],
  ["medium", "easy"],
])("%s beats %s, over the same deals from both seats", async ([better, worse]) => {
  let wins = 0;
  for (let deal = 0; deal < DEALS; deal++) {
    const pair = [better, worse].map((level) => botName(level, CAST[deal % CAST.length]));
    for (const names of [pair, pair.toReversed()]) {
      if ((await winnerAmong(names, `deal ${deal}`)) === pair[0]) wins++;
    }
  }
  expect(wins / (2 * DEALS)).toBeGreaterThan(0.6);
});

test.for(LEVELS)("%s games end, for every character and size of table", async (level) => {
  for (const [i, character] of CAST.entries()) {
    // A table that shares one habit is the likeliest to go round in circles.
    const names = new Array(2 + (i % 5)).fill(botName(level, character));
    expect(await winnerAmong(names, `${level} ${character}`)).toBe(names[0]);
  }
});
