import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { CAST } from "../theme/art.ts";
import { useHabitText } from "./habits.ts";

test("every character has a line of its own", () => {
  const describe = renderHook(useHabitText).result.current;
  expect(describe("burns")).toBe("Hoards Wilds until the very end.");
  expect(new Set(CAST.map(describe)).size).toBe(CAST.length);
});
