import { afterEach, expect, test, vi } from "vitest";
import { checkServer, outage } from "./outage.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  outage.set(undefined);
});

/** Starts a check. Returns a function that ends it, with an answer from the server or with none. */
function startCheck() {
  const { promise, resolve, reject } = Promise.withResolvers();
  vi.stubGlobal("fetch", () => promise);
  const check = checkServer();
  return (answers) => {
    if (answers) resolve(new Response());
    else reject(new TypeError("Failed to fetch"));
    return check;
  };
}

test.each([
  [true, undefined],
  [false, "no-server"],
])("a slow check does not undo a later one (the server answers: %s)", async (answers, expected) => {
  const [endEarlier, endLater] = [startCheck(), startCheck()];
  await endLater(answers);
  await endEarlier(!answers);
  expect(outage.get()).toBe(expected);
});

test("a check counts while a later one is still waiting", async () => {
  const [endEarlier, endLater] = [startCheck(), startCheck()];
  await endEarlier(false);
  expect(outage.get()).toBe("no-server");
  await endLater(true);
  expect(outage.get()).toBeUndefined();
});
