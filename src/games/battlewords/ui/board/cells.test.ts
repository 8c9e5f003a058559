import { expect, test } from "vitest";
import { placeOf } from "./cells.ts";

test("a place is its column's letter and its row's number", () => {
  expect(placeOf({ row: 0, col: 0 })).toBe("A1");
  expect(placeOf({ row: 3, col: 11 })).toBe("L4");
});
