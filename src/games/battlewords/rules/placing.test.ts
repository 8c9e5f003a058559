import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { faultsOf, gapsOn } from "../testing/board-faults.ts";
import { game } from "./game.ts";
import { placeWords } from "./placing.ts";
import { SPACERS } from "./variant.ts";

const SIX = ["KELP", "MAST", "OTTER", "WHARF", "ANCHOR", "VOYAGE"];
const APART = ["AAAA", "BBBB", "CCCCC", "DDDDD", "EEEEEE", "FFFFFF"];

const place = (words, spacing, label = 1) =>
  placeWords(words, spacing, new Random({ seed: hashText(`${label}`) }));

const across = (text, row, col) => ({ text, row, col, direction: "across" });
const down = (text, row, col) => ({ text, row, col, direction: "down" });

test.each([
  ["off the board", [across("KELP", 0, 9)], {}],
  ["two letters in a cell", [across("KELP", 0, 0), down("MAST", 0, 0)], {}],
  ["reads as KELPMAST", [across("KELP", 0, 0), across("MAST", 0, 4)], {}],
  ["too close", [across("KELP", 0, 0), across("MAST", 1, 4)], { spacer: 1 }],
  ["1 crossings", [across("KELP", 0, 0), down("PIER", 0, 3)], { crossword: true }],
])("the checker finds a board that is %s", (fault, board, spacing) => {
  const words = board.map(({ text }) => text);
  expect(faultsOf(board, words, { spacer: 0, ...spacing })).toContain(fault);
});

describe.each(SPACERS)("at spacer %i", (spacer) => {
  const crossword = { spacer, crossword: true };

  test("words come as close as the spacer allows", () => {
    const boards = Array.from({ length: 15 }, (_, n) => place(SIX, { spacer }, n));
    expect(Math.min(...boards.flatMap(gapsOn))).toBe(spacer + 1);
  });

  test.each([
    ["one spine", ["AAAA", "BBBB", "CCCCC", "DDDDD", "AEEEEB", "FFFFFF"]],
    ["two separate pairs", ["AAAA", "BBBB", "CCACC", "DDBDD", "EEEEEE", "FFFFFF"]],
    ["nearly every letter", ["AAAA", "AAAB", "AAAAA", "AAAAB", "AAAAAA", "AAAAAB"]],
  ])("words that can cross by %s do", (_, words) => {
    expect(faultsOf(place(words, crossword), words, crossword)).toEqual([]);
  });

  test.each([
    ["no letter", APART],
    ["one letter, once", APART.with(2, "CCACC")],
  ])("words that share %s cannot cross", (_, words) => {
    expect(place(words, crossword)).toBeUndefined();
  });

  test("whether awkward words can cross does not depend on the seed", () => {
    const awkward = APART.map((word) =>
      fc
        .array(fc.constantFrom(...word.repeat(4), ..."XY"), { minLength: 6, maxLength: 6 })
        .map((letters) => word[0] + letters.slice(1, word.length).join("")),
    );
    const outcomes = new Set();
    const agrees = fc.property(fc.tuple(...awkward), (words) => {
      const [one, other] = [1, 2].map((label) => place(words, crossword, label));
      outcomes.add(!one);
      expect(!one).toBe(!other);
      if (one) expect(faultsOf(one, words, crossword)).toEqual([]);
    });
    fc.assert(agrees, { seed: 5, numRuns: 20 });
    expect(outcomes.size).toBe(2);
  });
});

test("two words through neighbouring letters of a third need spacer 0, and opposite sides", () => {
  const words = ["AAAX", "YBBB", "CCCCC", "DDDDD", "EEXYEE", "FFFFFF"];
  const touching = { spacer: 0, crossword: true };
  expect(faultsOf(place(words, touching), words, touching)).toEqual([]);
  expect(place(words, { spacer: 1, crossword: true })).toBeUndefined();
  expect(place(words.with(0, "XAAA"), touching)).toBeUndefined();
});

test("the seed decides the board", () => {
  expect(place(SIX, { spacer: 1 }, 1)).toEqual(place(SIX, { spacer: 1 }, 1));
  expect(place(SIX, { spacer: 1 }, 1)).not.toEqual(place(SIX, { spacer: 1 }, 2));
});

test("a word that fits nowhere gives no board, not an endless search", () => {
  expect(place(["MEDITERRANEAN"], { spacer: 0 })).toBeUndefined();
});

test("a crossword of words that cannot cross is never set up as something else", () => {
  const variant = { list: "test", mode: "classic", spacer: 1, crossword: true };
  expect(() => game.setup({ variant, words: APART }, 1, hashText("1"))).toThrow("cannot cross");
});
