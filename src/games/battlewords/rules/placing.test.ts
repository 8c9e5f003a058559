import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { drawWords } from "../boards/drawing.ts";
import { LIST_NAMES } from "../words/list-names.ts";
import { readList } from "../words/read-list.ts";
import { cellsOf, letterAt, ROWS } from "./board.ts";
import { options } from "./options.ts";
import { placeWords } from "./placing.ts";
import { spell } from "./spelling.ts";
import { SPACERS } from "./variant.ts";

const SIX = ["KELP", "MAST", "OTTER", "WHARF", "ANCHOR", "VOYAGE"];

const randomFor = (label) => new Random({ seed: hashText(`${label}`) });

/** Measured cell by cell, unlike the generator. */
function smallestGap(board) {
  const gaps = board.flatMap((one, index) =>
    board
      .slice(index + 1)
      .flatMap(cellsOf)
      .flatMap((a) =>
        cellsOf(one).map((b) => Math.max(...[a.row - b.row, a.col - b.col].map(Math.abs))),
      ),
  );
  return Math.min(...gaps);
}

/** Every run of three letters or more, across and down. */
function readBoard(board) {
  const columns = ROWS.map((row) => row.map(({ row, col }) => ({ row: col, col: row })));
  const lines = [...ROWS, ...columns].map((line) =>
    line.map((cell) => letterAt(board, cell) ?? " ").join(""),
  );
  return lines.join(" ").match(/\S{3,}/g);
}

describe.each(SPACERS)("at spacer %i", (spacer) => {
  test.each(LIST_NAMES)("a %s board reads as its six words, far enough apart", (list) => {
    const all = readList(list).map(({ word }) => spell(word));
    const isGoodBoard = fc.property(fc.nat(), (label) => {
      const random = randomFor(label);
      const words = drawWords(all, random);
      options.parse({ variant: { list, mode: "classic", spacer }, words });
      const board = placeWords(words, { spacer }, random);
      expect(readBoard(board).sort()).toEqual(words.toSorted());
      expect(smallestGap(board)).toBeGreaterThan(spacer);
    });
    fc.assert(isGoodBoard, { seed: 12, numRuns: 20 });
  });

  test("words come as close as the spacer allows", () => {
    const boards = Array.from({ length: 30 }, (_, n) => placeWords(SIX, { spacer }, randomFor(n)));
    expect(Math.min(...boards.map(smallestGap))).toBe(spacer + 1);
  });
});

test("the seed decides the board", () => {
  expect(placeWords(SIX, { spacer: 1 }, randomFor(1))).toEqual(
    placeWords(SIX, { spacer: 1 }, randomFor(1)),
  );
  expect(placeWords(SIX, { spacer: 1 }, randomFor(1))).not.toEqual(
    placeWords(SIX, { spacer: 1 }, randomFor(2)),
  );
});

test("a word that fits nowhere gives no board, not an endless search", () => {
  expect(placeWords(["MEDITERRANEAN"], { spacer: 0 }, randomFor(1))).toBeUndefined();
});
