import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import { numberWarmer } from "#games/number-warmer/rules/game.ts";

const games = JSON.parse(
  readFileSync(new URL("number-warmer-games.json", import.meta.url), "utf8"),
);

test.each(games)("Number Warmer game %#, hiding $secret", (game) => {
  let state = { ...numberWarmer.setup({ tricky: false }, 2, hashText("")), mystery: game.secret };
  const counts = [];
  for (const guess of game.guesses) {
    const played = numberWarmer.play(state, numberWarmer.waitingFor(state)[0], { guess }, 0);
    expect(played.refusal).toBeUndefined();
    state = played.value;
    counts.push(stillPossible(numberWarmer.view(state).guesses).length);
  }
  expect(numberWarmer.view(state).guesses.map(({ verdict }) => verdict)).toEqual(game.verdicts);
  expect(counts).toEqual(game.stillPossible);
});
