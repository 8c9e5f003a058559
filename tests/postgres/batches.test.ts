import { expect, test, vi } from "vitest";
import { ROOMS_CHANNEL } from "#server/database/postgres.ts";
import { DatabaseStore } from "#server/rooms/database-store.ts";
import { testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";

test("two servers' batches of the same 250 rooms, in opposite orders, store and announce each once", async () => {
  const data = testFolder();
  const storages = [await testStorage([], data), await testStorage([], data)];
  const [one, other] = storages.map((storage) => new DatabaseStore(storage, [], Date.now));
  const ids = Array.from({ length: 250 }, () => crypto.randomUUID().padEnd(64, "0"));
  const heard = [];
  // The project's tests share a database, and so its notifications.
  const isOurs = (news) => ids.includes(news.split(" ")[0]);
  const hear = (message) => heard.push(...message.split(",").filter(isOurs));
  await storages[0].listen(ROOMS_CHANNEL, hear, () => {});

  const announced = [];
  for (const revision of [1, 2, 3, 4]) {
    const changes = ids.map((id, code) => ({
      room: { id, game: "race", revision, code, places: [] },
    }));
    const verdicts = await Promise.all([
      ...changes.map((change) => one.commit(change)),
      ...changes.toReversed().map((change) => other.commit(change)),
    ]);
    expect(verdicts.filter((verdict) => verdict === "saved")).toHaveLength(250);
    announced.push(...ids.map((id) => `${id} ${revision}`));
  }
  await vi.waitFor(() => expect(heard.toSorted()).toEqual(announced.toSorted()), 15_000);
});
