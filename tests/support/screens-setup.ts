import "fake-indexeddb/auto";
import { cleanup, configure } from "@testing-library/react";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, vi } from "vitest";
import { resetPlayer } from "#web/player/player.ts";
import { forgetLocalRooms } from "#web/room/local-room.ts";
import { disconnect } from "#web/saved/database.ts";
import { resetStorageProblems } from "#web/saved/storage-problems.ts";

// These tests' pages have no workers, so Number 8's bots think in the page.
vi.mock("#games/number8/bots/worker-client.ts", async () => {
  const { workerApi } = await import("#games/number8/bots/worker-api.ts");
  return {
    backgroundBot: (name) => (view, random) => workerApi.decide(name, view, random.cursor),
    adviseInBackground: vi.fn(async (view) => workerApi.advise(view)),
    warmUpWorker() {},
  };
});

// Nor have they a server, so BattleWords' lists come from the disk.
vi.mock("#games/battlewords/words/load-list.ts", async () => {
  const { readBuiltInList } = await import("#games/battlewords/words/from-disk.ts");
  return {
    loadList: vi.fn(async (name) => readBuiltInList(name)),
    loadWords: vi.fn(async (name) => readBuiltInList(name).map(({ word }) => word)),
    loadMeanings: vi.fn(async (name) => {
      const meanings = new Map(readBuiltInList(name).map(({ word, meaning }) => [word, meaning]));
      return (word) => meanings.get(word);
    }),
  };
});

// No dictionary arrives, unless a test gives one.
vi.mock("#games/battlewords/words/load-dictionary.ts", () => ({
  loadDictionary: vi.fn(() => new Promise(() => {})),
}));

// A screen is then drawn at once, with no wait for its English.
const texts = import.meta.glob("../../src/{games,web}/*/**/text/text.ts", { eager: true });
await Promise.all(Object.values(texts).map(({ loadText }) => loadText("en")));

// A page that no test has given a server has none, whatever listens at the page's default address.
const [{ origin: NOWHERE }, send] = [location, fetch];
globalThis.fetch = (address, options) =>
  new URL(address, location.href).origin === NOWHERE
    ? Promise.reject(new TypeError("Failed to fetch"))
    : send(address, options);

configure({ asyncUtilTimeout: 15_000 });

/** IndexedDB's transactions, and requests to open a database, that have not finished. */
const unfinished = new Set();

function track(prototype, method, lastEvents) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const work = original.apply(this, args);
    const finished = new Promise((resolve) => {
      for (const event of lastEvents) work.addEventListener(event, resolve);
    }).then(() => unfinished.delete(finished));
    unfinished.add(finished);
    return work;
  };
}
track(IDBFactory.prototype, "open", ["success", "error"]);
track(IDBDatabase.prototype, "transaction", ["complete", "abort"]);

/** Waits for commits that are under way, which would otherwise land in the next test's database. */
async function databaseIdle() {
  do {
    await Promise.all(unfinished);
    // Whatever was waiting for that work now runs, and may start more.
    await new Promise(setImmediate);
  } while (unfinished.size > 0);
}

// Each test starts in a browser that has never seen Rumpus.
afterEach(async () => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  await databaseIdle();
  disconnect();
  forgetLocalRooms();
  resetStorageProblems();
  resetPlayer();
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", "/");
});
