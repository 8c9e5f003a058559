import { expect, test, vi } from "vitest";
import { CODE_GRACE } from "#engine/room/seating/presence.ts";
import { person, raceKit } from "#tests/support/race.ts";
import { testStorage } from "#tests/support/storage.ts";
import { DatabaseStore } from "./database-store.ts";

async function testStore(games = []) {
  const storage = await testStorage();
  return Object.assign(new DatabaseStore(storage, games, () => 0), { storage });
}

const roomOf = (id, revision = 1, more = {}) => ({
  id,
  format: 1,
  game: "race",
  revision,
  places: [person("Ann")],
  ...more,
});

const changeOf = (id, revision = 1, more = {}) => ({
  room: roomOf(id, revision, more),
  line: { table: `table of ${id}`, sequence: revision - 1, ...more },
});

const commitAll = (store, changes) => Promise.all(changes.map((change) => store.commit(change)));

test("only a room's next revision is taken, and a refused one leaves no line", async () => {
  const store = await testStore();
  const verdicts = [];
  for (const revision of [2, 1, 1, 3, 2, 2])
    verdicts.push(await store.commit(changeOf("a", revision)));
  expect(verdicts).toEqual(["conflict", "saved", "conflict", "conflict", "saved", "conflict"]);
  expect(await store.load("a")).toEqual(roomOf("a", 2));
  expect(await store.load("b")).toBeUndefined();
  expect(await store.journal("table of a")).toEqual([changeOf("a").line, changeOf("a", 2).line]);
});

test("of two changes to a room in one batch, the one that is called saved is stored", async () => {
  const store = await testStore();
  await store.commit(changeOf("a"));
  const rivals = [changeOf("a", 2, { by: "Ann" }), changeOf("a", 2, { by: "Ben" })];
  const verdicts = await commitAll(store, rivals);
  expect(verdicts.toSorted()).toEqual(["conflict", "saved"]);
  const { room, line } = rivals[verdicts.indexOf("saved")];
  expect([await store.load("a"), (await store.journal(line.table))[1]]).toEqual([room, line]);
});

test("a code is one room's in each game, until that room gives it up", async () => {
  const store = await testStore();
  const held = { code: 7, maker: "home" };
  const verdicts = await commitAll(store, [changeOf("a", 1, held), changeOf("b", 1, held)]);
  expect(verdicts).toEqual(["saved", "conflict"]);
  expect(await store.journal("table of b")).toEqual([]);
  expect(await store.commit(changeOf("c", 1, { ...held, game: "other" }))).toBe("saved");
  expect(await store.roomWithCode("race", 7)).toBe("a");
  expect(await store.roomWithCode("race", Number.MAX_SAFE_INTEGER)).toBeUndefined();
  expect([await store.heldCodes("race"), await store.codesHeldBy("home")]).toEqual([[7], 2]);

  await store.commit(changeOf("a", 2));
  expect([await store.heldCodes("race"), await store.codesHeldBy("home")]).toEqual([[], 1]);
  expect(await store.commit(changeOf("b", 1, held))).toBe("saved");
});

test("a code is checked once its deadline has come, or if it has none", async () => {
  const store = await testStore();
  const away = { code: 2, codeDeadline: CODE_GRACE };
  await commitAll(store, [
    changeOf("here", 1, { code: 1 }),
    changeOf("away", 1, away),
    changeOf("c"),
  ]);
  expect(await store.codesToCheck(CODE_GRACE - 1)).toEqual(["here"]);
  expect((await store.codesToCheck(CODE_GRACE)).sort()).toEqual(["away", "here"]);
});

test("a batch of 450 rooms is one write, in which each has its own result", async () => {
  const store = await testStore();
  const writes = vi.spyOn(store.storage, "writeRooms");
  const ids = Array.from({ length: 450 }, (_, index) => `${index}`.padStart(64, "0"));
  const isMade = (index) => index % 7 !== 0;
  await commitAll(
    store,
    ids.filter((_, index) => isMade(index)).map((id) => changeOf(id)),
  );
  const verdicts = await commitAll(
    store,
    ids.map((id) => changeOf(id, 2)),
  );
  expect(verdicts).toEqual(ids.map((_, index) => (isMade(index) ? "saved" : "conflict")));
  expect(writes).toHaveBeenCalledTimes(2);
  const stored = await store.revisions(ids);
  expect(stored.map(({ revision }) => revision)).toEqual(Array(385).fill(2));
});

test("only a batch of several is followed by a pause, and a change made as it ends is in the next", async () => {
  const store = await testStore();
  const writes = vi.spyOn(store.storage, "writeRooms");
  await store.commit(changeOf("alone"));
  expect(store.commitPause).toBeUndefined();

  await commitAll(store, [changeOf("a"), changeOf("b")]);
  const during = store.commit(changeOf("c"));
  const atItsEnd = store.commitPause.then(() => store.commit(changeOf("d")));
  expect(await Promise.all([during, atItsEnd])).toEqual(["saved", "saved"]);
  const batches = writes.mock.calls.map(([batch]) => batch.map(({ id }) => id));
  expect(batches).toEqual([["alone"], ["a", "b"], ["c", "d"]]);
});

test("a commit that fails stores nothing, and the next is taken", async () => {
  const store = await testStore();
  const { line } = changeOf("a");
  await store.commit(changeOf("a"));
  await expect(store.commit({ room: roomOf("a", 2), line })).rejects.toThrow(/unique/i);
  expect(await store.load("a")).toEqual(roomOf("a"));
  expect(await store.commit(changeOf("a", 2))).toBe("saved");
});

test("any text is kept as it is, and spoils no other room's change", async () => {
  const store = await testStore();
  const texts = ["a\0b", "\\u0000", "\ud800", "\udc00x", "'\"\\$1", "Zoë 🎲"];
  const changes = texts.map((text, index) => changeOf(`${index}`, 1, { text }));
  expect(await commitAll(store, changes)).toEqual(texts.map(() => "saved"));
  for (const { room, line } of changes) {
    expect([await store.load(room.id), await store.journal(line.table)]).toEqual([room, [line]]);
    expect(await store.load(room.id + room.text)).toBeUndefined();
  }
});

test("an ending is stored with what its game records, once, or not at all", async () => {
  const onEnding = vi.fn(async (room, transaction) => {
    await transaction.insertInto("settings").values({ name: room.id, value: "won" }).execute();
    if (onEnding.mock.calls.length === 1) throw new Error("The disk is full");
  });
  const store = await testStore([{ kit: raceKit, onEnding }]);
  const recorded = () => store.storage.database.selectFrom("settings").selectAll().execute();
  const ending = changeOf("a", 2, { table: { outcome: { winners: [0] } } });
  ending.line.table = "table of a";
  await store.commit(changeOf("a"));

  const [failed, bystander] = [store.commit(ending), store.commit(changeOf("b"))];
  await expect(failed).rejects.toThrow("The disk is full");
  expect([await bystander, await store.load("a"), await recorded()]).toEqual([
    "saved",
    roomOf("a"),
    [],
  ]);

  expect((await commitAll(store, [ending, ending])).sort()).toEqual(["conflict", "saved"]);
  expect(await store.commit({ room: { ...ending.room, revision: 3 } })).toBe("saved");
  expect(await recorded()).toEqual([{ name: "a", value: "won" }]);
  expect(await store.journal("table of a")).toHaveLength(2);
});
