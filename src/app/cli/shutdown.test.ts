import { EventEmitter } from "node:events";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { runUntilStopped, SHUTDOWN_TIMEOUT } from "./shutdown.ts";

test.each([
  ["a server stops once, however many signals come", async () => {}, 0],
  ["a server that waits for a silent database is given up on", () => new Promise(() => {}), 1],
])("%s", async (_, stopping, status) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [signals, stop] = [new EventEmitter(), vi.fn(stopping)];
  const exit = runUntilStopped(
    signals,
    { stop, superseded: new Promise(() => {}) },
    pino({ level: "silent" }),
  );
  for (const signal of ["SIGINT", "SIGINT", "SIGTERM"]) signals.emit(signal, signal);
  await vi.advanceTimersByTimeAsync(SHUTDOWN_TIMEOUT);
  expect([await exit, stop.mock.calls.length]).toEqual([status, 1]);
});

test("a server that has been superseded stops, says why, and exits with 1", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [stop, write] = [vi.fn(async () => {}), vi.fn()];
  const server = { stop, superseded: Promise.resolve() };
  expect(await runUntilStopped(new EventEmitter(), server, pino({}, { write }))).toBe(1);
  expect(stop).toHaveBeenCalledOnce();
  expect(write).toHaveBeenCalledWith(expect.stringContaining("a newer Rumpus"));
});
