import { describe, expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { cellsOf } from "./board.ts";
import { game } from "./game.ts";
import { opening } from "./state.ts";

/** CORAL and REEF hang from ANCHOR, and VOYAGE and WHALE share their last letter. */
const WORDS = [
  { text: "ANCHOR", row: 0, col: 0, direction: "across", axis: "col" },
  { text: "CORAL", row: 0, col: 2, direction: "down", axis: "row" },
  { text: "REEF", row: 0, col: 5, direction: "down", axis: "col" },
  { text: "VOYAGE", row: 11, col: 6, direction: "across", axis: "row" },
  { text: "WHALE", row: 7, col: 11, direction: "down", axis: "row" },
  { text: "MAST", row: 8, col: 0, direction: "across", axis: "col" },
];
const MAST_NOTE = { written: "mast", meaning: "a mast holds a sail", clue: "a ____ holds a sail" };

const reveal = (row, col) => ({ type: "reveal", cell: { row, col } });
const guess = (text) => ({ type: "guess", text });
const HINT = { type: "hint" };

function viewAfter(moves, variant = {}) {
  let state = opening(
    { list: "test", mode: "classic", spacer: 1, crossword: true, ...variant },
    WORDS.map((word) => (word.text === "MAST" ? { ...word, ...MAST_NOTE } : word)),
  );
  const refused = [];
  for (const move of moves) {
    const played = game.play(state, 0, move, 0);
    if (played.ok) state = played.value;
    else refused.push(played.refusal.code);
  }
  return { ...game.view(state, 0), refused };
}

describe("in a crossword", () => {
  const allBut = (word, { row, col }) =>
    cellsOf(word)
      .filter((cell) => cell.row !== row || cell.col !== col)
      .map((cell) => reveal(cell.row, cell.col));

  test("one reveal can complete two words", () => {
    const corner = { row: 11, col: 11 };
    const moves = [...allBut(WORDS[3], corner), ...allBut(WORDS[4], corner), reveal(11, 11)];
    expect(viewAfter(moves)).toMatchObject({
      score: 11,
      latest: { solve: { text: "VOYAGE", points: 6 }, also: [{ text: "WHALE", points: 5 }] },
    });
  });

  test("solving one word can complete another", () => {
    expect(viewAfter([...allBut(WORDS[2], { row: 0, col: 5 }), guess("ANCHOR")])).toMatchObject({
      score: 16,
      latest: { solve: { text: "ANCHOR", points: 12 }, also: [{ text: "REEF", points: 4 }] },
    });
  });

  test("a letter that a solved word shows is not hidden in the word that crosses it", () => {
    const { latest } = viewAfter([reveal(0, 0), guess("ANCHOR"), guess("CORAL")]);
    expect(latest.solve.points).toBe(9);
  });

  test.each(["ANCHOR", "CORAL"])("a crossing shows as solved once %s is", (word) => {
    const { board } = viewAfter([reveal(0, 2), guess(word), { type: "give-up" }]);
    expect(board[0][2]).toEqual({ kind: "solved", letter: "C" });
  });

  test("the radar counts the words that end in one cell", () => {
    const corner = { kind: "cell", row: 11, col: 11 };
    expect(viewAfter([]).radar.at(-1)).toEqual({ ...corner, count: 2 });
    expect(viewAfter([reveal(0, 0), guess("WHALE")]).radar.at(-1)).toEqual({ ...corner, count: 1 });
  });
});

describe("the radar", () => {
  test("on Easy adds each word's length and direction", () => {
    expect(viewAfter([], { difficulty: "easy" }).radar.at(-1).shapes).toEqual([
      { length: 6, direction: "across" },
      { length: 5, direction: "down" },
    ]);
  });

  test("on Hard has only rows and columns, in their own order", () => {
    expect(viewAfter([], { difficulty: "hard" }).radar).toEqual([
      { kind: "row", row: 4, count: 1 },
      { kind: "row", row: 11, count: 2 },
      { kind: "col", col: 3, count: 1 },
      { kind: "col", col: 5, count: 2 },
    ]);
  });

  test("on Hard gives a row or a column whichever way the word runs", () => {
    const variant = { list: "test", mode: "classic", spacer: 1, difficulty: "hard" };
    const options = { variant, words: WORDS.map(({ text }) => text) };
    const seen = ["1", "2", "3", "4", "5"].flatMap((seed) =>
      game.setup(options, 1, hashText(seed)).words.map((word) => `${word.direction} ${word.axis}`),
    );
    expect(new Set(seen)).toEqual(new Set(["across row", "across col", "down row", "down col"]));
  });
});

describe("practice", () => {
  const practise = (moves) => viewAfter(moves, { practice: true });
  const ON_MAST = reveal(8, 1);

  test("is the only game with hints", () => {
    expect(viewAfter([HINT])).toMatchObject({ refused: ["no-hints"], clock: { kind: "waiting" } });
  });

  test("has no limit on wrong guesses", () => {
    const cells = WORDS.flatMap((word) => cellsOf(word).slice(0, 2));
    const moves = cells.flatMap(({ row, col }, n) => [
      reveal(row, col),
      guess(`ZZZ${"ABCDEFGHIJKL"[n]}`),
    ]);
    const { wrongGuesses, ending } = practise(moves);
    expect([wrongGuesses.length, ending]).toEqual([12, undefined]);
  });

  test("hints first at the meaning of the word in hand, which earns a guess", () => {
    const { latest, slots, mayGuess } = practise([ON_MAST, guess("CAST"), HINT]);
    expect(latest).toEqual({ kind: "clue", length: 4, clue: MAST_NOTE.clue });
    expect(slots.filter((slot) => slot.clue)).toEqual([
      { kind: "hidden", length: 4, clue: MAST_NOTE.clue },
    ]);
    expect(mayGuess).toBe(true);
  });

  test("then gives its letters, whatever else has been found meanwhile", () => {
    const moves = [ON_MAST, HINT, reveal(0, 0), reveal(0, 1), HINT];
    expect(practise(moves).latest).toMatchObject({ kind: "hit", letter: "M", hinted: true });
    expect(practise([...moves, HINT, HINT]).latest.solve).toEqual({ text: "MAST", points: 4 });
  });

  test("goes straight to a letter of a word with no meaning", () => {
    const { latest } = practise([reveal(0, 1), HINT]);
    expect(latest).toMatchObject({ kind: "hit", letter: "A", cell: { row: 0, col: 0 } });
  });
});

test.each([
  ["solved", guess("MAST")],
  ["missed", { type: "give-up" }],
])("a %s word brings its spelling and meaning, and nothing else", (kind, move) => {
  const slot = viewAfter([reveal(0, 0), move]).slots.find(({ word }) => word?.text === "MAST");
  expect(slot).toMatchObject({ kind, written: "mast", meaning: MAST_NOTE.meaning });
  expect(slot.word).toEqual({ text: "MAST", row: 8, col: 0, direction: "across" });
});

test("a game saved before there were difficulties is the plain game", () => {
  const saved = opening({ list: "classic", mode: "classic", spacer: 1 }, WORDS);
  expect(game.view(saved).variant).toMatchObject({ difficulty: "normal", practice: false });
});
