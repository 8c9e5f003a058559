import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { reportStorageError } from "../saved/storage-problems.ts";
import { reloadIfOutdated } from "./new-release.ts";

let reload;
beforeEach(() => {
  sessionStorage.clear();
  reload = vi.spyOn(location, "reload").mockImplementation(() => {});
});
afterEach(() => {
  vi.unstubAllGlobals();
  reload.mockRestore();
});

function meet(own, served) {
  vi.stubGlobal("fetch", async () => Response.json({ script: served }));
  return reloadIfOutdated(own);
}

test("a page of the server's own release stays", async () => {
  await meet("a", "a");
  expect(reload).not.toHaveBeenCalled();
});

test("two releases at one address reload a tab once each, and the next deploy once more", async () => {
  for (let round = 0; round < 3; round++) {
    await meet("a", "b");
    await meet("b", "a");
  }
  expect(reload).toHaveBeenCalledTimes(2);
  await meet("c", "d");
  expect(reload).toHaveBeenCalledTimes(3);
});

test("a page whose game could not be saved stays", async () => {
  reportStorageError(new DOMException("Full", "QuotaExceededError"));
  await meet("a", "b");
  expect(reload).not.toHaveBeenCalled();
});
