import { expect, test } from "vitest";
import { makeBoard } from "../boards/make-board.ts";
import { PLAIN_RULES } from "../boards/rules-choice.ts";
import { chosenSeed } from "../boards/seed.ts";
import { after, solve } from "../review/par.ts";
import { game } from "../rules/game.ts";
import { scoreOf } from "../rules/score.ts";
import { endingOf } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { afterAll, boardInRows, guesses, ROWS, reveal } from "../testing/tiny-boards.ts";
import { readBuiltInList } from "../words/from-disk.ts";
import { costOfGuessing, costsOfReveals } from "./cost.ts";
import { nextMove } from "./solver.ts";
import { WordList } from "./word-list.ts";

const classic = new WordList(readBuiltInList("classic").map(({ word }) => word));
const onlyCakeLeft = [reveal(0, 0), ...guesses(...ROWS.slice(1))];

test("the cost of a word is its letters, and the price of its wrong guesses", () => {
  const cells = [0, 1, 2, 3];
  const candidates = ["CAKE", "CAVE", "CODE"].map((text) => ({ text, cells, chance: 1 / 3 }));
  const prices = { wrongGuess: 0.3, nextGuess: 0 };
  // The second letter leaves CAKE and CAVE two times in three, and then one guess in two is wrong.
  expect(costsOfReveals(candidates, new Set([1, 2]), prices)).toEqual([
    { cell: 1, cost: expect.closeTo(1 + (2 / 3) * (1 / 2) * 0.3) },
    { cell: 2, cost: expect.closeTo(1) },
  ]);
  // Guessing all three in turn is wrong none, one or two times.
  expect(costOfGuessing(candidates, 1, prices)).toBeCloseTo(0.3);
});

test("it cannot see the words: boards that look alike get the same moves", () => {
  let one = boardInRows();
  let other = boardInRows({}, ["CAVE", "FIST", "LIGHT", "MOUTH", "PLANER", "WINDOW"]);
  let alike = 0;
  for (; JSON.stringify(view(one)) === JSON.stringify(view(other)); alike++) {
    const move = nextMove(view(one), classic);
    expect(nextMove(view(other), classic)).toEqual(move);
    [one, other] = [after(one, move), after(other, move)];
  }
  expect(alike).toBeGreaterThan(1);
});

test("it looks first where a word would begin, since water is free", () => {
  const hidden = [{ text: "CAKE", row: 8, col: 5, direction: "across" }];
  const { moves } = solve({ ...boardInRows(), words: hidden }, new WordList(["CAKE", "BAKE"]));
  const reveals = moves.filter(({ type }) => type === "reveal");
  expect(reveals.at(-1)).toEqual(reveal(8, 5));
  expect(moves.at(-1)).toEqual(guesses("CAKE")[0]);
});

test("it spends a spare try on an even chance, but not its last", () => {
  const words = new WordList([...ROWS, "CAVE"]);
  const state = afterAll(boardInRows(), onlyCakeLeft);
  const withWrong = (count) => view({ ...state, wrongGuesses: Array(count).fill("ZZZZ") });
  expect(nextMove(withWrong(8), words).type).toBe("guess");
  expect(nextMove(withWrong(9), words)).toEqual(reveal(0, 2));
});

test("it earns a second guess with a letter that another word needs", () => {
  const words = new WordList([...ROWS, "CAVE", ...classic.matching("W.....")]);
  const state = afterAll(boardInRows(), [
    reveal(10, 0),
    reveal(0, 0),
    ...guesses(...ROWS.slice(1, 5), "CAVE"),
  ]);
  const move = nextMove(view(state), words);
  expect(move.cell.row).toBe(10);
  expect(nextMove(view(after(state, move)), words)).toEqual(guesses("CAKE")[0]);
});

test("it spells out a word that is not on the list", () => {
  const { end } = solve(boardInRows({}, ["QXZJ", ...ROWS.slice(1)]), classic);
  expect(endingOf(end)).toBe("all-solved");
  expect(end.solved).toContainEqual({ text: "QXZJ", points: 4 });
});

test.each([
  {},
  { list: "wordlist", mode: "too-easy" },
  { list: "fourth_grade", difficulty: "easy", spacer: 2 },
  { list: "spanish", difficulty: "hard", spacer: 0 },
  { list: "french", crossword: true, spacer: 0 },
  { list: "french", crossword: true, difficulty: "hard" },
  { practice: true },
])("it solves a real board, with a score that the game calls great: %o", (change) => {
  const variant = { ...PLAIN_RULES, ...change, seed: chosenSeed("solver") };
  const entries = readBuiltInList(variant.list);
  const opening = game.setup(makeBoard(variant, entries), 1, "");
  const { end } = solve(opening, new WordList(entries.map(({ word }) => word)));
  expect(endingOf(end)).toBe("all-solved");
  expect(scoreOf(end)).toBeGreaterThanOrEqual(38);
});
