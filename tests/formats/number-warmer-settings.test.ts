// The sample beside this file is frozen: what browsers have stored must still open.
import { expect, onTestFinished, test, vi } from "vitest";
import stored from "./number-warmer-settings-1.json";

test("the number-line choice and a half-typed guess of format 1 open whole", async () => {
  vi.stubGlobal("localStorage", { getItem: (key) => JSON.stringify(stored[key]) ?? null });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { drafts, wantsNumberLine } = await import("#games/number-warmer/ui/settings.ts");
  expect([wantsNumberLine.get(), drafts.get()]).toEqual([
    true,
    [{ seat: 1, turn: "5f1c0a9e3b7d42c68e10:2", text: "4" }],
  ]);
});
