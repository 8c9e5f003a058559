// The sample beside this file is frozen: a token that will not open can never remove its rows.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";

test("a token, a known challenge and a bookmark of format 1 open whole", async () => {
  const stored = JSON.parse(
    readFileSync(join(import.meta.dirname, "battlewords-challenges-1.json"), "utf8"),
  );
  vi.stubGlobal("localStorage", { getItem: (key) => JSON.stringify(stored[key]) ?? null });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { tokens } = await import("#games/battlewords/ui/contest/tokens.ts");
  const { knownChallenges } = await import("#games/battlewords/ui/contest/known-challenges.ts");
  const { bookmarks } = await import("#web/saved/bookmarks.ts");
  expect([
    tokens.get(),
    knownChallenges.find("FWRTK5V4"),
    bookmarks.find("/battlewords?game_id=FWRTK5V4"),
  ]).toEqual(Object.values(stored).map(({ value }) => value));
});
