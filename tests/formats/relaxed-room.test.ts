// The sample beside this file is frozen: a Relaxed room that a server has stored must still open.
import { expect, test } from "vitest";
import { upgradeGame, upgradeRoom } from "#engine/room/record.ts";
import { makeSnapshot } from "#engine/room/snapshot.ts";
import { kit } from "#games/number8/server/kit.ts";
import { testEnvironment } from "#tests/support/test-environment.ts";
import stored from "./relaxed-room-1.json";

test("a Relaxed room of format 1 keeps its pace and what its players have yet to read", () => {
  const room = upgradeGame(upgradeRoom(stored).value, kit.game).value;
  const { pace, recap } = makeSnapshot(kit, room, { held: [0], seat: 0 }, testEnvironment());
  expect(pace).toBe("relaxed");
  expect(recap).toMatchObject({
    read: 2,
    entries: [
      {
        seat: 1,
        standIn: true,
        turn: expect.arrayContaining([expect.objectContaining({ type: "laid", seat: 1 })]),
        summary: { roundNumber: 1, laidDown: [1], summary: { ending: { kind: "went-out" } } },
      },
    ],
  });
});
