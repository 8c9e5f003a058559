import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { CAST } from "../theme/art.ts";
import { castOf, useHabitText } from "./players.ts";

const person = (avatar) => ({ kind: "person", name: "", avatar });

test("nobody shares a picture, and nobody loses theirs to someone who did not choose it", () => {
  const bot = { kind: "bot", name: "Moe", bot: "easy:moe", avatar: "moe" };
  const places = [
    person("moe"),
    person("lisa"),
    { kind: "open" },
    person("lisa"),
    person("homer"),
    bot,
  ];
  expect(Object.fromEntries(castOf(places))).toEqual({
    0: "marge",
    1: "lisa",
    3: "bart",
    4: "homer",
    5: "moe",
  });
});

test("every character has a line of its own", () => {
  const describe = renderHook(useHabitText).result.current;
  expect(describe("burns")).toBe("Hoards Wilds until the very end.");
  expect(new Set(CAST.map(describe)).size).toBe(CAST.length);
});
