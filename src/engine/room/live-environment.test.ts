import { expect, onTestFinished, test, vi } from "vitest";
import { wait } from "./live-environment.ts";

test("a wait that has been stopped already ends at once, with no timer", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const waiting = wait(60_000, AbortSignal.abort());
  expect(vi.getTimerCount()).toBe(0);
  await waiting;
});
