import { expect, onTestFinished, test, vi } from "vitest";
import { serveHere } from "#tests/support/wire.ts";
import { DatabaseStore } from "../store/database-store.ts";
import { makeHealthCheck } from "./health.ts";

test("/healthz fails with the database, and recovers with it", async () => {
  const { url, errors } = await serveHere();
  const check = vi.spyOn(DatabaseStore.prototype, "check").mockRejectedValueOnce(new Error("Down"));
  onTestFinished(() => check.mockRestore());
  const ask = async () => {
    const response = await fetch(`${url}/healthz`);
    return [response.status, await response.json()];
  };
  expect(await ask()).toEqual([503, { ok: false }]);
  expect(await ask()).toEqual([200, { ok: true }]);
  expect(errors).toHaveLength(1);
});

test("a database that hangs fails the check in two seconds, and is asked only once meanwhile", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const check = vi.fn(async () => {}).mockReturnValueOnce(new Promise(() => {}));
  const isHealthy = makeHealthCheck({ check }, () => {});
  const answers = Promise.all([isHealthy(), isHealthy()]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await answers).toEqual([false, false]);
  expect(check).toHaveBeenCalledOnce();
  expect(await isHealthy()).toBe(true);
});
