import { expect, onTestFinished, test, vi } from "vitest";
import { startPeriodicTask } from "./periodic-task.ts";

test("a task runs at once and after each pause, survives a failure, and leaves no timer", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const failure = new Error("The database is down");
  const job = vi.fn().mockResolvedValue().mockRejectedValueOnce(failure);
  const report = vi.fn();
  const stop = startPeriodicTask(1000, job, report);
  await vi.advanceTimersByTimeAsync(999);
  expect([job.mock.calls.length, report.mock.calls]).toEqual([1, [[failure]]]);
  await vi.advanceTimersByTimeAsync(1001);
  await stop();
  expect([job.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0]);
});
