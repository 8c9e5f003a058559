// The sample beside this file is frozen. A new format gets a new sample; this one must still open.
import { expect, test, vi } from "vitest";
import { banter } from "#games/number-warmer/text/en.json";
import { jokeFor } from "#games/number-warmer/ui/ai/banter.ts";
import { banterHeard, chosenOpponent } from "#games/number-warmer/ui/settings.ts";
import sample from "./number-warmer-ai-1.json";

test("format 1: the chosen opponent and the banter already heard are read back", () => {
  vi.stubGlobal("localStorage", { getItem: (key) => sample[key] ?? null });
  expect(chosenOpponent.get()).toEqual({ opponent: "sparky", level: "easy" });
  const moment = { table: "5f0c2a9d41b7e3368a10", sequence: 2, situations: ["warmer"] };
  expect(jokeFor(moment, banterHeard.get(), () => Object.keys(banter.warmer))).toBe("warmer.3");
});
