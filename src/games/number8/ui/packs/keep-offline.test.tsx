import { expect, test, vi } from "vitest";
import { keepOffline } from "./keep-offline.ts";

const address = (name) => new URL(name, location.href).href;
const packOf = (...names) => ({
  id: "",
  title: "",
  pictures: new Map(names.map((name) => [name, name])),
});

function deviceThatHolds(...names) {
  const stored = new Set(names.map(address));
  const add = vi.fn(async (url) => stored.add(url));
  vi.stubGlobal("navigator", { serviceWorker: { ready: Promise.resolve() } });
  vi.stubGlobal("caches", {
    open: async () => ({
      add,
      keys: async () => [...stored].map((url) => ({ url })),
      delete: async (url) => stored.delete(url),
    }),
  });
  return { stored, add };
}

test("it fetches what is missing, keeps other packs, and throws out an old release's pictures", async () => {
  const { stored, add } = deviceThatHolds("kept.svg", "other.svg", "outdated.svg");
  const pack = packOf("kept.svg", "new.svg");
  await keepOffline(pack, [pack, packOf("other.svg", "never-chosen.svg")]);
  expect([...stored]).toEqual(["kept.svg", "other.svg", "new.svg"].map(address));
  expect(add).toHaveBeenCalledOnce();
});

test("a full disk is no error", async () => {
  deviceThatHolds().add.mockRejectedValue(new Error("QuotaExceededError"));
  const pack = packOf("new.svg");
  await expect(keepOffline(pack, [pack])).resolves.toBeUndefined();
});
