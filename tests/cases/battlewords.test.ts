import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { game } from "#games/battlewords/rules/game.ts";
import { opening } from "#games/battlewords/rules/state.ts";

const games = JSON.parse(readFileSync(new URL("battlewords-games.json", import.meta.url), "utf8"));

const DIRECTIONS = { H: "across", V: "down" };

function parseMove({ reveal, guess }) {
  return game.move.parse(
    reveal
      ? { type: "reveal", cell: { row: reveal[0], col: reveal[1] } }
      : { type: "guess", text: guess },
  );
}

test.each(games)("game %# in $mode mode scores $score", ({ mode, words, moves, ...expected }) => {
  const placed = words.map((word) => ({ ...word, direction: DIRECTIONS[word.direction] }));
  let state = opening({ list: "cases", mode, spacer: 1 }, placed);
  const refused = [];
  for (const [index, move] of moves.entries()) {
    const played = game.play(state, 0, parseMove(move), index * 1000);
    if (played.ok) state = played.value;
    else refused.push(index);
  }

  const { score, wrongGuesses } = game.view(state, 0);
  const over = game.outcome(state) !== undefined;
  expect({ refused, score, wrongGuesses: wrongGuesses.length, over }).toEqual(expected);
});
