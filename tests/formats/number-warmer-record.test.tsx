// The sample beside this file is frozen. A new format gets a new sample; this must still open.
import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { erasedGames } from "#games/number-warmer/ui/record/played-games.ts";
import { useStandings } from "#games/number-warmer/ui/record/standings.ts";
import sample from "./number-warmer-record-1.json";

test("format 1: Number Warmer's record opens, with its archived and erased games", () => {
  for (const [key, value] of Object.entries(sample))
    localStorage.setItem(key, JSON.stringify(value));
  expect(renderHook(useStandings).result.current).toMatchObject([
    {
      rival: { kind: "sparky", level: "medium" },
      score: { won: 1, lost: 2, drawn: 0 },
      tricky: { won: 0, lost: 2 },
      play: { guesses: 4, slips: 1 },
    },
    { rival: { kind: "person", name: "Zoë" }, unfinished: 1 },
    { rival: { kind: "model", model: "claude" }, score: { won: 0 }, stoodIn: { won: 1 } },
  ]);
  expect(erasedGames.get()).toEqual(["e10f6a3c520"]);
});
