import { EventEmitter } from "node:events";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { STOPPING_TIME, stopOnSignal } from "./stopping.ts";

test.each([
  ["a server stops once, however many signals come", async () => {}, 0],
  ["a server that waits for a silent database is given up on", () => new Promise(() => {}), 1],
])("%s", async (_, stopping, status) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [signals, stop] = [new EventEmitter(), vi.fn(stopping)];
  const exit = stopOnSignal(signals, { stop }, pino({ level: "silent" }));
  for (const signal of ["SIGINT", "SIGINT", "SIGTERM"]) signals.emit(signal, signal);
  await vi.advanceTimersByTimeAsync(STOPPING_TIME);
  expect([await exit, stop.mock.calls.length]).toEqual([status, 1]);
});
