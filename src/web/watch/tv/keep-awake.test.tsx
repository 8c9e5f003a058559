import { act, renderHook } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { useKeepAwake } from "./keep-awake.ts";

/** A browser's wake lock, which is refused while `isRefused` is set. */
function fakeWakeLock() {
  const browser = { isRefused: false, locks: [] };
  async function request() {
    if (browser.isRefused) throw new DOMException("No tap yet", "NotAllowedError");
    const lock = { released: false, release: vi.fn() };
    browser.locks.push(lock);
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
  onTestFinished(() => delete navigator.wakeLock);
  return browser;
}

const signal = (type) => act(async () => document.dispatchEvent(new Event(type)));

test("one lock is held, asked for again on return, and given back at the end", async () => {
  const { locks } = fakeWakeLock();
  const { result, unmount } = renderHook(useKeepAwake);
  await signal("click");
  expect([locks.length, result.current]).toEqual([1, false]);

  locks[0].released = true;
  await signal("visibilitychange");
  expect(locks).toHaveLength(2);
  await act(async () => unmount());
  expect(locks[1].release).toHaveBeenCalled();
});

test("a refused lock is owned up to, until a press gets one", async () => {
  const browser = fakeWakeLock();
  browser.isRefused = true;
  const { result } = renderHook(useKeepAwake);
  await signal("visibilitychange");
  expect(result.current).toBe(true);
  browser.isRefused = false;
  await signal("keydown");
  expect(result.current).toBe(false);
});
