import { describe, expect, test } from "vitest";
import { PLAIN_RULES } from "../boards/rules-choice.ts";
import { CELLS } from "../rules/board.ts";
import { endingOf } from "../rules/state.ts";
import { WordList } from "../solver/word-list.ts";
import { afterAll, boardInRows, guesses, journalOf, ROWS, reveal } from "../testing/tiny-boards.ts";
import { readBuiltInList } from "../words/from-disk.ts";
import { luckOfGuess, luckOfLetter } from "./luck.ts";
import { after, parOf, solve } from "./par.ts";
import { reviewGame } from "./review.ts";
import { hasReview } from "./reviewable.ts";
import { judgeMoves } from "./steps.ts";
import { workerApi } from "./worker-api.ts";

const tiny = new WordList([...ROWS, "CAVE", "CODE", "CUBE", "BAKE"]);
const spellings = readBuiltInList("classic").map(({ word }) => word);
const classic = new WordList(spellings);
const GIVE_UP = { type: "give-up" };
const HINT = { type: "hint" };
const onlyCakeLeft = [reveal(0, 0), ...guesses(...ROWS.slice(1))];

function review(moves, words = tiny, board = boardInRows()) {
  const all = endingOf(afterAll(board, moves)) ? moves : [...moves, GIVE_UP];
  const found = reviewGame(journalOf(board, all), words);
  expect(found.steps).toHaveLength(all.length);
  expect(found.skill + found.luck).toBe(found.score - found.par.score);
  return found;
}

const lastStep = (moves, ...rest) => review(moves, ...rest).steps[moves.length - 1];

describe("a letter", () => {
  test("says how many words fitted before and after it", () => {
    expect(lastStep([...onlyCakeLeft, reveal(0, 1)])).toEqual({
      kind: "letter",
      cell: { row: 0, col: 1 },
      letter: "A",
      word: "CAKE",
      pattern: "CA..",
      fitted: { before: 4, after: 2 },
      examples: ["CAKE", "CAVE"],
      isHint: false,
      // A pair costs 0.125 to tell apart, and this cell leaves a pair half the time.
      luck: expect.closeTo(-0.0625, 4),
      solved: [],
    });
  });

  test("told nothing if every word that fitted had it", () => {
    expect(lastStep([...onlyCakeLeft, reveal(0, 3)]).needless).toBe("told-nothing");
  });

  test("was not needed if the word was certain, unless it earned the guess", () => {
    const certain = [...onlyCakeLeft, reveal(0, 2)];
    expect(lastStep([...certain, reveal(0, 1)]).needless).toBe("certain");
    expect(lastStep([...certain, ...guesses("ZZZZ"), reveal(0, 1)]).needless).toBeUndefined();
  });

  test("is not held against a player who had to choose between words", () => {
    expect(lastStep([...onlyCakeLeft, reveal(0, 1), reveal(0, 2)]).needless).toBeUndefined();
  });

  test("on Hard counts the words through it, wherever they might end", () => {
    const hard = boardInRows({ difficulty: "hard" });
    const [step] = judgeMoves(hard, [reveal(0, 0)], tiny).steps;
    expect(step.fitted).toEqual({ before: 10, after: 4 });
  });
});

describe("a guess", () => {
  test.each([
    ["CAKE", { isRight: true, verdict: "fair", chance: 1 / 4, points: 7, fitted: 4 }],
    ["CODE", { isRight: false, verdict: "fair", chance: 1 / 4, points: 0, word: "CAKE" }],
    ["BAKE", { verdict: "no-fit", chance: 0, word: undefined, likelier: { text: "CAKE" } }],
    ["COZY", { verdict: "not-on-list", chance: 0, word: "CAKE" }],
  ])("of %s with only C showing", (text, { chance, ...facts }) => {
    const step = lastStep([...onlyCakeLeft, ...guesses(text)]);
    expect(step).toMatchObject({ ...facts, chance: expect.closeTo(chance, 3) });
  });

  test("is a long shot among many words, and names a much likelier one", () => {
    const plane = [0, 1, 2, 3, 5].map((col) => reveal(8, col));
    const step = lastStep([...plane, reveal(0, 0), ...guesses("CAKE")], classic);
    expect(step).toMatchObject({ verdict: "long-shot", isRight: true });
    expect(step.fitted).toBe(classic.matching("C...").length);
    expect(step.likelier.text).toBe("PLANET");
    expect(step.luck).toBeGreaterThan(1);
  });
});

describe("skill and luck", () => {
  test("luck averages zero over a move's outcomes", () => {
    const words = classic.matching("C...");
    const total = words.reduce((sum, word) => sum + luckOfLetter(words, 2, word[2]), 0);
    expect(total).toBeCloseTo(0);
    expect(0.3 * luckOfGuess(0.3, true) + 0.7 * luckOfGuess(0.3, false)).toBeCloseTo(0);
    expect(luckOfGuess(1, true)).toBe(0);
  });

  test("playing just as the solver does is par, with neither", () => {
    const found = review(solve(boardInRows(), classic).moves, classic);
    expect(found).toMatchObject({ skill: 0, luck: 0, par: parOf(boardInRows(), classic) });
    expect(found.words.map(({ points }) => points)).toEqual(found.words.map(({ par }) => par));
  });

  test("naming every word unseen is luck", () => {
    const { score, par, luck, skill } = review([reveal(0, 0), ...guesses(...ROWS)], classic);
    expect(score).toBe(59);
    expect(luck).toBeGreaterThan(0.8 * (score - par.score));
    expect(Math.abs(skill)).toBeLessThan(5);
  });
});

describe("any ending has a review", () => {
  test("giving up at once, which is not bad luck", () => {
    const found = review([]);
    expect(found).toMatchObject({ score: 0, luck: 0, ending: "gave-up" });
    expect(found.words.map(({ outcome }) => outcome)).toEqual(Array(6).fill("missed"));
  });

  test("running out of tries", () => {
    const moves = [..."ABCDEFGHIJ"].flatMap((letter, turn) => [
      reveal(turn < 5 ? 8 : 10, turn % 5),
      ...guesses(letter.repeat(4)),
    ]);
    expect(review(moves)).toMatchObject({ score: 0, ending: "out-of-guesses" });
  });

  test("uncovering everything", () => {
    const moves = CELLS.slice(0, 10 * 12 + 6).map(({ row, col }) => reveal(row, col));
    const { score, words, steps } = review(moves, classic);
    expect(score).toBe(30);
    expect(words.map(({ outcome }) => outcome)).toEqual(Array(6).fill("spelled-out"));
    expect(steps.flatMap(({ solved = [] }) => solved)).toEqual(ROWS);
    expect(steps.filter(({ kind }) => kind === "water")).toHaveLength(96);
  });

  test("practice, where a hint is not judged and a guess from a meaning is not luck", () => {
    const board = boardInRows({ practice: true });
    const clued = { ...board, words: board.words.map((word) => ({ ...word, clue: "A meaning" })) };
    const [clue, letter, guess] = review([HINT, HINT, ...guesses("CAKE")], classic, clued).steps;
    expect(clue).toEqual({ kind: "clue", word: "CAKE" });
    expect(letter).toMatchObject({ isHint: true, letter: "C", needless: undefined });
    expect(guess).toMatchObject({ verdict: "clued", luck: 0, isRight: true });
  });

  test("practice with every guess wrong, which ends since each guess needs a hint or a letter", () => {
    const board = boardInRows({ practice: true });
    const moves = [];
    for (let state = board; !endingOf(state); state = after(state, moves.at(-1))) {
      moves.push(state.mayGuess ? guesses(classic.matching("B....")[moves.length])[0] : HINT);
    }
    const { score, steps } = review(moves, classic, board);
    expect(score).toBe(30);
    expect(steps.filter(({ kind }) => kind === "guess")).toHaveLength(29);
  });
});

test("a word that has left the list is put back for its own board", () => {
  const edited = spellings.filter((word) => word !== "cake");
  expect(workerApi.par(boardInRows(), edited)).toEqual(parOf(boardInRows(), classic));
});

test("only a standard board from a built-in list has a review", () => {
  const custom = { clues: "none", aimed: false };
  expect(hasReview({ variant: { ...PLAIN_RULES, list: "french" } })).toBe(true);
  expect(hasReview({ variant: PLAIN_RULES, custom })).toBe(false);
  for (const list of ["own", "my-words", "original"]) {
    expect(hasReview({ variant: { ...PLAIN_RULES, list } })).toBe(false);
  }
});
