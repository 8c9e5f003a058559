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

test("naming every word at once is refused under any rules", () => {
  for (const board of BOARDS) expect(playOut(board, namesAfter(0)).luck).toBeLessThan(LEAST_LUCK);
});

test("spelling every word out takes no luck at all", () => {
  expect(playOut(BOARDS[0], namesAfter(6))).toMatchObject({ score: 30, luck: 1 });
});
