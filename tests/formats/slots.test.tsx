// The sample beside this file is frozen. A new format gets a new sample; this must still open.

import { renderHook } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { game } from "#games/battlewords/rules/game.ts";
import { lessonKit } from "#games/number8/ui/tutorial/lesson.ts";
import { PLAIN_POLICY } from "#tests/support/race.ts";
import { readPlayerData } from "#web/backup/player-data.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { transact } from "#web/saved/database.ts";
import sample from "./slots-1.json";

beforeEach(() =>
  transact(async (transaction) => {
    for (const [store, entries] of Object.entries(sample.indexedDB)) {
      for (const [key, value] of entries) await transaction.objectStore(store).put(value, key);
    }
  }),
);

async function resume(kit) {
  const { result } = renderHook(() => useLocalRoom(kit));
  await vi.waitUntil(() => result.current.state.status !== "opening", 15_000);
  return result.current;
}

test("format 1: a move that was noted just before a reload reaches its journal", async () => {
  for (const [key, text] of Object.entries(sample.sessionStorage))
    sessionStorage.setItem(key, text);
  const { state, journal } = await resume({ game, policy: PLAIN_POLICY });
  expect(state.snapshot.table.sequence).toBe(3);
  expect((await journal()).at(-1).move).toEqual({ type: "guess", text: "ZEBRA" });
});

test("format 1: Number 8's tutorial resumes after its first draw", async () => {
  const { state, controls } = await resume(lessonKit);
  expect(state.snapshot.table.view.hand).toHaveLength(11);
  expect((await controls.play({ type: "draw", from: "deck" })).refusal.code).toBe("already-drew");
});

test("format 1: a game that was set aside goes whole into an export", async () => {
  const registry = { games: [game, lessonKit.game], collections: [] };
  const { setAsideGames } = await transact((transaction) => readPlayerData(transaction, registry));
  expect(setAsideGames).toEqual([sample.indexedDB["set-aside"][0][1]]);
});
