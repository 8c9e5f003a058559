import { Hono } from "hono";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { limitPerAddress } from "./address-limit.ts";
import { UsageCounter } from "./limits.ts";

const MINUTE = 60_000;
const school = { address: "192.0.2.1", limitScale: 1 };

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

test("an address gets only so many responses in a minute, and in a day", async () => {
  const app = new Hono().get(
    "/",
    limitPerAddress(300),
    limitPerAddress(10_000, { per: "day" }),
    (context) => context.json({}),
  );
  // Three in a minute, and 100 in a day.
  async function open(address = "192.0.2.1") {
    const response = await app.request("/", {}, { address, limitScale: 0.01 });
    return (await response.json()).refusal?.code ?? "opened";
  }
  const answers = [];
  for (let minute = 0; minute < 34; minute++) {
    vi.advanceTimersByTime(MINUTE);
    answers.push([await open(), await open(), await open(), await open()]);
  }
  expect(answers[0]).toEqual(["opened", "opened", "opened", "too-many"]);
  expect(answers[33]).toEqual(["opened", "too-many-today", "too-many-today", "too-many"]);
  expect(await open("192.0.2.2")).toBe("opened");
  vi.advanceTimersByTime(24 * 60 * MINUTE);
  expect(await open()).toBe("opened");
});

test("uses made all at once cannot exceed the limit, and the rest are told how long to wait", async () => {
  const counter = new UsageCounter("minute");
  const uses = await Promise.all(Array.from({ length: 5 }, () => counter.use(school, 3)));
  expect(uses.map(({ ok }) => ok)).toEqual([true, true, true, false, false]);
  expect(uses[4].refusal).toEqual({ code: "too-many", data: { retryAfter: 60 } });
});

test("a refund that comes after its period is no credit in the next", async () => {
  const counter = new UsageCounter("minute");
  const { value: refund } = await counter.use(school, 1);
  vi.advanceTimersByTime(MINUTE + 1);
  refund();
  expect((await counter.use(school, 1)).ok).toBe(true);
  expect((await counter.use(school, 1)).ok).toBe(false);
});
