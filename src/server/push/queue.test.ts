import { expect, test, vi } from "vitest";
import { MOST_IN_FLIGHT, MOST_WAITING, PushQueue } from "./queue.ts";

/** Its jobs hang until the test ends them. */
function makeQueue() {
  const queue = new PushQueue();
  const started = [];
  const add = (device) =>
    queue.add({ device, run: () => new Promise((finish) => started.push({ device, finish })) });
  return { add, started };
}

test("a device that hangs has a short line of its own, which holds up no other", async () => {
  const { add, started } = makeQueue();
  const taken = Array.from({ length: 50 }, () => add("slow"));
  expect(taken.filter(Boolean)).toHaveLength(1 + MOST_WAITING.forDevice);
  add("other");
  started[0].finish();
  await vi.waitUntil(() => started.length > 2);
  expect(started.map(({ device }) => device)).toEqual(["slow", "other", "slow"]);
});

test("a whole service that hangs takes a limited number of requests and of pushes", async () => {
  const { add, started } = makeQueue();
  const taken = Array.from({ length: 3000 }, (_, device) => add(device));
  expect(taken.filter(Boolean)).toHaveLength(MOST_IN_FLIGHT + MOST_WAITING.inAll);
  expect(started).toHaveLength(MOST_IN_FLIGHT);
  started[3].finish();
  await vi.waitUntil(() => started.length > MOST_IN_FLIGHT);
  expect(started.slice(MOST_IN_FLIGHT)).toMatchObject([{ device: MOST_IN_FLIGHT }]);
});
