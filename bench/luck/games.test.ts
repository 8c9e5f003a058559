import { expect, test } from "vitest";
import { LEAST_LUCK } from "#games/battlewords/server/luck/luck.ts";
import { namesAfter } from "./cheats.ts";
import { deal, playHonestly, playOut, VARIANTS } from "./games.ts";
import { HONEST_PLAYERS } from "./players.ts";

/** Every list, mode, difficulty and spacer is among these, with and without a crossword. */
const BOARDS = VARIANTS.filter((_, index) => index % 23 === 0).map((variant, index) =>
  deal(variant, `test ${index}`),
);

test.each(Object.keys(HONEST_PLAYERS))("no game of the honest player '%s' is refused", (name) => {
  for (const board of name === "solver" ? BOARDS.slice(0, 2) : BOARDS) {
    expect(playHonestly(board, HONEST_PLAYERS[name], name).luck).toBeGreaterThan(LEAST_LUCK);
  }
});

// In Too Easy each guess needs a letter of its own, which on a short list can make it believable.
test("in Classic mode, naming every word from one letter is refused", () => {
  for (const board of BOARDS.filter(({ variant }) => variant.mode === "classic")) {
    expect(playOut(board, namesAfter(0)).luck).toBeLessThan(LEAST_LUCK);
  }
});

test("spelling every word out takes no luck at all", () => {
  expect(playOut(BOARDS[0], namesAfter(6))).toMatchObject({ score: 30, luck: 1 });
});
