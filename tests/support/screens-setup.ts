import "fake-indexeddb/auto";
import { cleanup, configure } from "@testing-library/react";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, vi } from "vitest";
import { forgetLocalRooms } from "#web/room/local-room.ts";
import { disconnect } from "#web/saved/database.ts";
import { resetTroubles } from "#web/saved/trouble.ts";

// These tests' pages have no workers, so Number 8's bots think in the page.
vi.mock("#games/number8/bots/worker-line.ts", async () => {
  const { thinker } = await import("#games/number8/bots/thinker.ts");
  return { askWorker: async (ask) => ask(thinker) };
});

// Nor have they a server, so BattleWords' lists come from the disk.
vi.mock("#games/battlewords/words/download.ts", async () => {
  const { readFileSync } = await import("node:fs");
  return { download: async (url) => readFileSync(`.${url}`, "utf8") };
});

configure({ asyncUtilTimeout: 15_000 });

// Each test starts in a browser that has never seen Rumpus.
afterEach(async () => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  // Lets a commit that was under way finish in the old database.
  await new Promise((resolve) => setTimeout(resolve, 20));
  disconnect();
  forgetLocalRooms();
  resetTroubles();
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", "/");
});
