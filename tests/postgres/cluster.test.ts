import { expect, test, vi } from "vitest";
import { ClusterMembership } from "#server/rooms/cluster.ts";
import { query, testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";

/** Holds the first server to join between drawing its number and committing it. */
const SLOW_FIRST_JOIN = `
  CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(0.3); RETURN NEW; END';
  CREATE TRIGGER dawdle AFTER INSERT ON servers
    FOR EACH ROW WHEN (NEW.id = 1) EXECUTE FUNCTION dawdle()`;

test("of two servers that start at once, neither takes the other to be down", async () => {
  const data = testFolder();
  const start = async () => new ClusterMembership((await testStorage([], data)).database);
  const [slow, quick] = [await start(), await start()];
  await query({ data }, SLOW_FIRST_JOIN);
  const drawn = () => query({ data }, "SELECT 1 FROM servers_id_seq WHERE is_called");

  const joined = slow.heartbeat();
  await vi.waitUntil(async () => (await drawn()).length > 0, { timeout: 15_000, interval: 2 });
  await quick.heartbeat();
  await joined;

  expect([slow.self, quick.self]).toEqual([1, 2]);
  expect([slow.isUp(quick.self), quick.isUp(slow.self)]).toEqual([true, true]);
});
