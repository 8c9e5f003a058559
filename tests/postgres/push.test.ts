import { expect, test } from "vitest";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { allPushes, seatSubscribers } from "#tests/support/push-tables.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { serveHere } from "#tests/support/wire.ts";

test("two servers send one push for a turn, and none for one that is on either's screen", async () => {
  const service = standInPushService();
  const settings = { data: testFolder(), pushStandIn: service.config };
  const servers = await Promise.all([serveHere(settings), serveHere(settings)]);
  // Each server holds the room, since each has one of its players.
  const [first, second] = await seatSubscribers(service, servers);
  await first.miss();
  expect(await allPushes(second)).toEqual([]);
  await second.miss();

  await second.hide();
  for (const count of [2, 3, 4]) {
    await first.miss();
    await second.inbox.nth(count);
    await second.miss();
  }
  await first.win();
  expect(await allPushes(second)).toEqual(["your-turn", "your-turn", "your-turn", "ended"]);
  expect(await allPushes(first)).toEqual([]);
  expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
});
