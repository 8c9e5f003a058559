import { describe, expect, test } from "vitest";
import { PLAIN_RULES } from "../boards/rules-choice.ts";
import { CELLS, lastCellOf, letterAt, liesOnBoard } from "../rules/board.ts";
import { fits } from "../rules/spacing.ts";
import { opening } from "../rules/state.ts";
import { view } from "../rules/view.ts";
import { afterAll, boardInRows, guesses, ROWS, reveal } from "../testing/tiny-boards.ts";
import { chanceOf, likeliestWords, modelOf } from "./model.ts";
import { meet, spanOf } from "./places.ts";
import { WordList } from "./word-list.ts";

const words = new WordList([...ROWS, "CAVE", "CODE", "CUBE", "BAKE", "NIGHT", "CRANE"]);
const seen = (moves, change = {}) => view(afterAll(boardInRows(change), moves));

test("a list is looked up by pattern, as the board spells it", () => {
  const list = new WordList(["niño", "nino", "café", "cafe", "caña", "cañas"]);
  expect(list.matching("CA..")).toEqual(["CAFE", "CAÑA"]);
  expect(list.matching("..Ñ.")).toEqual(["CAÑA", "NIÑO"]);
  expect(list.matching("......")).toEqual([]);
});

describe("the chance of a guess", () => {
  const lastWord = [reveal(0, 0), ...guesses(...ROWS.slice(1))];

  test("is shared among the words that fit", () => {
    expect(chanceOf(seen(lastWord), words, "CAVE")).toBeCloseTo(1 / 4, 3);
    expect(chanceOf(seen([...lastWord, reveal(0, 1)]), words, "CAVE")).toBeCloseTo(1 / 2, 3);
    expect(chanceOf(seen(lastWord), words, "BAKE")).toBe(0);
  });

  test("leaves out the words that have been guessed", () => {
    const after = seen([...lastWord, ...guesses("CAVE")]);
    expect(chanceOf(after, words, "CAKE")).toBeCloseTo(1 / 3, 3);
    expect(chanceOf(after, words, "CAVE")).toBe(0);
    expect(chanceOf(after, words, "FISH")).toBe(0);
  });

  test("counts every word that it could be", () => {
    // Four words begin with C, and the other four-letter word could be any of the six.
    const two = seen([reveal(0, 0), ...guesses(...ROWS.slice(2))]);
    expect(chanceOf(two, words, "CAVE")).toBeCloseTo(1 / 4 + 1 / 6, 3);
  });

  test("takes a word that has left the list as if it had not", () => {
    const edited = new WordList([...ROWS.slice(1), "CAVE", "CODE"]);
    expect(chanceOf(seen(lastWord), edited, "CAKE")).toBeCloseTo(1 / 3, 3);
  });

  test("is not spoiled by another word that has left the list", () => {
    const edited = new WordList([...ROWS.slice(1), "DISH"]);
    const two = seen([reveal(0, 0), ...guesses(...ROWS.slice(2)), reveal(2, 0)]);
    expect(chanceOf(two, edited, "FISH")).toBeCloseTo(1, 3);
  });
});

test.each([0, 1, 2].flatMap((spacer) => [false, true].map((crossword) => ({ spacer, crossword }))))(
  "two places clash just when the rules say so: %o",
  (spacing) => {
    const word = { text: "AAAAA", row: 5, col: 3, direction: "across" };
    for (const other of everyPlacing(["AAAA"])) {
      const clash = meet(spanOf(word), spanOf(other), spacing) === "clash";
      const gap = Math.max(other.col - 7, 3 - lastCellOf(other).col);
      // A third word can cross where these two touch, and so make them legal.
      const needsThird =
        spacing.crossword &&
        spacing.spacer === 0 &&
        other.direction === "across" &&
        Math.abs(other.row - 5) === 1 &&
        gap === 0;
      expect(clash, JSON.stringify(other)).toBe(!fits(other, [word], spacing) && !needsThird);
    }
  },
);

describe("against a count of every board that shows the same view", () => {
  const list = ["CAKE", "CARE", "BAKE", "RAIN", "AREA", "CRANE", "BRAIN", "RACER", "EARTH"];
  const across = (text, row, col, axis = "row") => ({ text, row, col, direction: "across", axis });
  const down = (text, row, col, axis = "row") => ({ text, row, col, direction: "down", axis });
  const apart = [across("CAKE", 5, 3), down("BRAIN", 3, 8, "col")];

  test.each([
    ["Easy", { difficulty: "easy" }, apart, [reveal(5, 4)]],
    ["Normal, with water", {}, apart, [reveal(5, 4), reveal(7, 6)]],
    ["spacer 0", { spacer: 0 }, apart, [reveal(5, 6), reveal(5, 8)]],
    [
      "a letter that either ring could own",
      {},
      [across("CARE", 4, 4), across("BRAIN", 7, 1)],
      [reveal(4, 5)],
    ],
    ["Hard", { difficulty: "hard" }, apart, [reveal(5, 4), reveal(5, 1), reveal(5, 8)]],
    [
      "Hard, two words in one row",
      { difficulty: "hard" },
      [across("CAKE", 5, 0), down("BRAIN", 1, 8)],
      [reveal(5, 1)],
    ],
  ])("%s", (_, change, hidden, moves) => {
    const state = afterAll(opening({ ...PLAIN_RULES, ...change }, hidden), moves);
    const boards = boardsShowing(state, list);
    const chances = likeliestWords(modelOf(view(state), new WordList(list)));
    expect(boards.length).toBeGreaterThan(1);
    for (const word of list) {
      const share = boards.filter((board) => board.includes(word)).length / boards.length;
      expect(chances.find(({ text }) => text === word)?.chance ?? 0, word).toBeCloseTo(share, 2);
    }
  });

  test("a crossword, where a word's hidden letter must suit the word that crosses it", () => {
    const hidden = [across("PLANET", 0, 0), down("PARK", 0, 0), down("TIGER", 0, 5)];
    const state = afterAll(opening({ ...PLAIN_RULES, crossword: true }, hidden), [
      reveal(0, 1),
      reveal(1, 0),
      reveal(1, 5),
    ]);
    const crossing = new WordList(["PLANET", "CLOSET", "FLOWER", "PARK", "PALM", "CAKE", "TIGER"]);
    // FLOWER has no word to end on. PLANET goes with two words, and CLOSET with one.
    const chances = ["PLANET", "CLOSET", "PARK", "CAKE"].map((word) =>
      chanceOf(view(state), crossing, word),
    );
    expect(chances).toEqual([2 / 3, 1 / 3, 1 / 3, 1 / 3].map((each) => expect.closeTo(each, 2)));
  });
});

function everyPlacing(texts) {
  return texts
    .flatMap((text) =>
      CELLS.flatMap((cell) =>
        ["across", "down"].map((direction) => ({ text, ...cell, direction })),
      ),
    )
    .filter((word) => liesOnBoard(word, 12));
}

/** The words of every legal board of two words that the rules would show as they show this one. */
function boardsShowing(state, list) {
  const radarOf = (hidden) => view({ ...state, words: hidden }).radar;
  const radar = JSON.stringify(radarOf(state.words));
  const showing = state.revealed.map((index) => CELLS[index]);
  const agrees = (hidden, cells) =>
    cells.every((cell) => letterAt(hidden, cell) === letterAt(state.words, cell));
  const endsOnRadar = (word) =>
    state.words.some((other) => {
      const keys = state.variant.difficulty === "hard" ? [other.axis] : ["row", "col"];
      const isSameAxis = keys.length === 2 || word.axis === other.axis;
      return isSameAxis && keys.every((key) => lastCellOf(word)[key] === lastCellOf(other)[key]);
    });
  const [fours, fives] = [4, 5].map((length) =>
    everyPlacing(list.filter((text) => text.length === length))
      .flatMap((word) => ["row", "col"].map((axis) => ({ ...word, axis })))
      .filter(endsOnRadar)
      .filter((word) =>
        agrees(
          [word],
          showing.filter((cell) => letterAt([word], cell)),
        ),
      ),
  );
  return fours
    .flatMap((four) => fives.map((five) => [four, five]))
    .filter((hidden) => agrees(hidden, showing) && fits(hidden[0], [hidden[1]], state.variant))
    .filter((hidden) => JSON.stringify(radarOf(hidden)) === radar)
    .map((hidden) => hidden.map(({ text }) => text));
}
