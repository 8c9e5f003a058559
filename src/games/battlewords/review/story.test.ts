import { describe, expect, test } from "vitest";
import { cellsOf } from "../rules/board.ts";
import { WordList } from "../solver/word-list.ts";
import { boardInRows, guesses, journalOf, ROWS, reveal } from "../testing/tiny-boards.ts";
import { oddsOf } from "./odds.ts";
import { solve } from "./par.ts";
import { reviewGame } from "./review.ts";
import { gapOf, headlineOf, highlightsOf, tipFor, turnsOf } from "./story.ts";

const words = new WordList([...ROWS, "CAVE", "CODE", "CUBE", "BAKE"]);
const board = boardInRows();
const GIVE_UP = { type: "give-up" };
const review = (moves, opening = board) => reviewGame(journalOf(opening, moves), words);
const told = (found) => [headlineOf(found), tipFor(found, { practice: false })];
const uncover = (word) => cellsOf(word).map((cell) => ({ type: "reveal", cell }));

describe("the headline and the tip", () => {
  test("show a player who gave up at once how to begin", () => {
    expect(told(review([reveal(11, 11), GIVE_UP]))).toEqual(["none-found", "search"]);
  });

  test("tell a player who stopped halfway that uncovering still scores", () => {
    const found = review([reveal(0, 0), ...guesses("CAKE"), GIVE_UP]);
    expect(told(found)).toEqual(["some-missed", "go-on"]);
  });

  test("invite a player who uncovered everything to guess", () => {
    expect(told(review(board.words.flatMap(uncover)))).toEqual(["uncovered", "guess"]);
  });

  test("have no advice for a game like the solver's", () => {
    expect(told(review(solve(board, words).moves))).toEqual(["matched", undefined]);
  });

  test("find no fault with a player who named every word at once", () => {
    const found = review([reveal(0, 0), ...guesses(...ROWS)]);
    expect(told(found)).toEqual([expect.stringMatching(/^ahead/), undefined]);
  });

  test("point out guesses that ignored the board", () => {
    const moves = board.words
      .slice(2, 4)
      .flatMap(uncover)
      .flatMap((move, index) => [move, ...guesses(`ZZZZZZ${"ABCDEFGHIJ"[index]}`.slice(-5))]);
    const found = review(moves);
    expect(found.ending).toBe("out-of-guesses");
    expect(tipFor(found, { practice: false })).toBe("check");
  });

  test("credit neither skill nor luck with what a hint gave", () => {
    const practice = boardInRows({ practice: true });
    const found = review([{ type: "hint" }, reveal(2, 0), ...guesses(...ROWS)], practice);
    expect(headlineOf(found)).toBe("hinted");
  });

  test.each([
    [3, -1, "ahead-by-skill"],
    [-1, 15, "ahead-by-luck"],
    [1, -3, "behind-by-luck"],
    [-4, -1, "behind"],
    [-4, 1, "behind"],
  ])("with skill %i and luck %i, the headline is %s", (skill, luck, headline) => {
    const found = review(solve(board, words).moves);
    expect(headlineOf({ ...found, skill, luck, score: found.score + skill + luck })).toBe(headline);
  });
});

test("words that were not found are kept apart from skill, and the parts still add up", () => {
  const found = review([reveal(0, 0), ...guesses("CAKE"), GIVE_UP]);
  const { missed, skill, luck } = gapOf(found);
  const cake = found.words.find(({ word }) => word.text === "CAKE");
  expect(skill + luck).toBe(cake.points - cake.par);
  expect(found.par.score + missed + skill + luck).toBe(found.score);
});

test("water has no turn of its own, and goes with the move that follows it", () => {
  const { steps } = review([reveal(1, 0), reveal(1, 1), reveal(0, 0), reveal(1, 2), GIVE_UP]);
  expect(
    turnsOf(steps).map(({ sequence, step, water }) => [sequence, step.kind, water.length]),
  ).toEqual([
    [3, "letter", 2],
    [5, "gave-up", 1],
  ]);
});

test("the moments that mattered are few, of different kinds, and in the order of play", () => {
  const { steps } = review([
    reveal(0, 0),
    ...guesses(...ROWS.slice(1), "ZZZZ"),
    reveal(0, 2),
    reveal(0, 1),
    reveal(0, 3),
  ]);
  expect(highlightsOf(turnsOf(steps)).map(({ kind, word }) => [kind, word])).toEqual([
    ["lucky-guess", "FISH"],
    ["best-guess", "PLANET"],
    ["no-fit", "ZZZZ"],
    ["needless", "CAKE"],
  ]);
});

test.each([
  [1, "sure"],
  [0.88, "9 in 10"],
  [0.74, "3 in 4"],
  [0.62, "2 in 3"],
  [0.5, "1 in 2"],
  [0.26, "1 in 4"],
  [1 / 17, "1 in 17"],
  [1 / 237, "1 in 200"],
  [0, "tiny"],
])("a chance of %f is told as %s", (chance, said) => {
  const odds = oddsOf(chance);
  expect(odds.kind === "about" ? `${odds.wins} in ${odds.tries}` : odds.kind).toBe(said);
});
