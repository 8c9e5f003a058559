import { expect, test, vi } from "vitest";
import { testDatabaseConfig } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { watchAt } from "#tests/support/watching.ts";
import { post, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 2 });

test("a TV on another server is asked about, approved, shown each move and cut off", async () => {
  const site = await testDatabaseConfig(testFolder());
  const [near, far] = await Promise.all([serveHere(site), serveHere(site)]);
  const [mover, other] = await seatTwoPlayers(near);
  const [{ code }, second] = await Promise.all([
    post(near, "give", mover.ticket, "watch"),
    post(far, "give", other.ticket, "watch"),
  ]);
  expect(second.code).toBe(code);

  const tv = await watchAt(far, await post(far, "open", { code }, "watch"));
  const { id: watcher } = await until(() => mover.sees.watch?.watchers[0]);
  await post(near, "answer", { ...mover.ticket, watcher, isOurs: true }, "watch");
  await mover.guess(50);
  await until(() => tv.sees.table.sequence === 1);
  expect(tv.sees.places.map(({ name }) => name)).toEqual(["Ann", "Ben"]);

  await post(near, "end", { ...other.ticket, code }, "watch");
  await tv.closed;
  expect(tv.heard.at(-1).refusal.code).toBe("watch-ended");
  expect([...near.errors, ...far.errors]).toEqual([]);
});
