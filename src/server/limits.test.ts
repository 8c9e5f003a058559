import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { limitNewRooms } from "./limits.ts";

test("an address opens only so many rooms in a minute, and in a day", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const app = new Hono().get("/", limitNewRooms(), (context) => context.json({}));
  // Three in a minute, and 100 in a day.
  async function open(address = "192.0.2.1") {
    const response = await app.request("/", {}, { address, limitScale: 0.01 });
    return (await response.json()).refusal?.code ?? "opened";
  }
  const answers = [];
  for (let minute = 0; minute < 34; minute++) {
    vi.advanceTimersByTime(60_000);
    answers.push([await open(), await open(), await open(), await open()]);
  }
  expect(answers[0]).toEqual(["opened", "opened", "opened", "too-many"]);
  expect(answers[33]).toEqual(["opened", "too-many-today", "too-many-today", "too-many"]);
  expect(await open("192.0.2.2")).toBe("opened");
  vi.advanceTimersByTime(24 * 60 * 60_000);
  expect(await open()).toBe("opened");
});
