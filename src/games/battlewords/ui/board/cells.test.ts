import { expect, test } from "vitest";
import { cellName } from "./cells.ts";

test("a cell's name is its column's letter and its row's number", () => {
  expect(cellName({ row: 0, col: 0 })).toBe("A1");
  expect(cellName({ row: 3, col: 11 })).toBe("L4");
});
