import { expect, test, vi } from "vitest";
import { ROOM_LIFE } from "#server/rooms/expiry.ts";
import { device } from "#tests/support/battlewords/wire.ts";
import { ageSite } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";

test("results outlive their rooms, and an expired attempt is never ranked again", async () => {
  const start = 1_800_000_000_000;
  const before = await serveHere({ now: () => start });
  const contest = { kind: "challenge", id: (await device(before).share()).id };
  const [finisher, quitter] = [device(before), device(before)];
  await (await finisher.sit(contest, { name: "Ann" })).solve();
  const unfinished = await quitter.sit(contest, { name: "Ben" });
  await unfinished.solve(5);
  const { rows } = await device(before).standings(contest);
  expect(rows).toMatchObject([{ name: "Ann" }]);
  await before.stop();

  await ageSite(before, ROOM_LIFE + 1);
  const after = await serveHere({ data: before.data, now: () => start + ROOM_LIFE + 1 });
  // The room is read without taking the seat, which would count as a use and postpone its expiry.
  await vi.waitFor(async () => {
    const { unranked } = await device(after, quitter.player).ask("attempt", { contest });
    expect(unranked).toBe("played-before");
  }, 15_000);
  expect((await openSocket(after, unfinished.attempt.ticket)).heard).toEqual([{ type: "no-seat" }]);

  for (const { player } of [finisher, quitter]) {
    const replayed = await device(after, player).sit(contest);
    await replayed.solve();
    expect(replayed.sees.table.outcome).toBeDefined();
    expect(replayed.attempt.unranked).toBe("played-before");
  }
  expect((await device(after).standings(contest)).rows).toEqual(rows);
});
