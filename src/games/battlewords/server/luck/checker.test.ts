import { expect, onTestFinished, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { LuckChecker, MOST_WAITING } from "./checker.ts";

const COMLINK = JSON.stringify(import.meta.resolve("comlink"));
const answering = (body) => `import { expose } from ${COMLINK}; expose({ luckOf() { ${body} } });`;

const FINDS_CHEAT = answering("return 1e-17;");
const EXITS = answering("process.exit(1);");
const CANNOT_LOAD = 'throw new Error("No such file");';

/** A checker whose workers run these scripts, one for each that it starts. */
function checkerWith(...scripts) {
  const report = vi.fn();
  const start = vi.fn(() => new Worker(URL.createObjectURL(new Blob([scripts.shift()]))));
  const shutdown = new AbortController();
  const checker = new LuckChecker({ report, stopping: shutdown.signal }, start);
  onTestFinished(() => checker.stop());
  return { report, start, shutdown, check: () => checker.isTooLucky([], "classic") };
}

test("a worker that dies is replaced, and no game in the queue goes unchecked", async () => {
  const { check, report } = checkerWith(EXITS, FINDS_CHEAT);
  expect(await Promise.all([check(), check()])).toEqual([accept(true), accept(true)]);
  expect(report).not.toHaveBeenCalled();
});

test("so is one that hangs", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { check, start } = checkerWith(answering("for (;;);"), FINDS_CHEAT);
  const checked = check();
  while (start.mock.calls.length === 0) await Promise.resolve();
  vi.runOnlyPendingTimers();
  expect(await checked).toEqual(accept(true));
});

test("a game that no worker can check passes and is reported, and the next is checked", async () => {
  const { check, report } = checkerWith(CANNOT_LOAD, CANNOT_LOAD, FINDS_CHEAT);
  expect([await check(), await check()]).toEqual([accept(false), accept(true)]);
  expect(report).toHaveBeenCalledOnce();
});

test("a flood lets no game through unchecked: those beyond the queue are refused", async () => {
  const { check, start } = checkerWith(FINDS_CHEAT);
  const answers = await Promise.all(Array.from({ length: MOST_WAITING + 1 }, check));
  expect(answers).toEqual([...Array(MOST_WAITING).fill(accept(true)), refuse("not-saved")]);
  expect(await check()).toEqual(accept(true));
  expect(start).toHaveBeenCalledOnce();
});

test("a stopping server does not wait for its queue, and lets nothing in it through", async () => {
  const { check, shutdown } = checkerWith(FINDS_CHEAT);
  const [first, , last] = [check(), check(), check()];
  expect(await first).toEqual(accept(true));
  shutdown.abort();
  expect(await last).toEqual(refuse("not-saved"));
});
