import { describe, expect, test } from "vitest";
import {
  daily,
  GAME,
  OTHER,
  pathOf,
  restoredSite,
  siteWithResult,
  testSite,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";

const [MONDAY, TUESDAY] = [daily("2026-03-02"), daily("2026-03-03")];
const WEEK = { kind: "week", date: MONDAY.date };

/** A server whose Ann has scored 40, and a dataset that knows it. */
async function played(contest = GAME) {
  const hub = standInHub();
  const first = await siteWithResult(hub, { contest, target: { score: 35, millis: 99_500 } });
  await first.write();
  return { hub, first };
}

test("an empty server gets back contests, makers, names, removals and weeks", async () => {
  const { hub, first } = await played();
  await first.make(OTHER, { kind: "class" });
  await first.addMaker(OTHER, "Teacher");
  for (const date of [MONDAY, TUESDAY]) {
    await first.make(date);
    await first.finish(date, { Ann: 30, Ben: 41, Cat: 50 });
  }
  await first.write();
  await first.rename(GAME, "Ann", "Annie");
  await first.remove(TUESDAY, "Cat");
  await first.write();

  const second = await restoredSite(hub);
  for (const contest of [GAME, OTHER, MONDAY]) {
    expect(await second.find(contest)).toEqual(await first.find(contest));
  }
  expect(await second.rows(GAME)).toEqual(["Annie 40"]);
  expect(await second.rows(WEEK)).toEqual(["Ben 82", "Ann 60", "Cat 50"]);
  expect(await second.entry(OTHER, "Teacher")).toMatchObject({ status: "maker", attempts: 0 });
  const gone = { status: "removed", name: "", score: null, attempts: 1 };
  expect(await second.entry(TUESDAY, "Cat")).toMatchObject(gone);
  expect(await second.write()).toBe("idle");
  expect(second.logged).toEqual([]);
});

test("a dataset that has not changed costs one request", async () => {
  const { hub } = await played();
  const second = await restoredSite(hub);
  hub.requests.length = 0;
  await second.read();
  expect(hub.requests).toEqual(["GET /api/datasets/Family/Store/revision/main"]);
});

test("a row that was edited, copied from another game or made up is not ranked", async () => {
  const { hub, first } = await played();
  await first.make(OTHER);
  await first.write();
  const { users, ...settings } = hub.json(pathOf(GAME));
  const bytes = Buffer.from(users[0].rumpus.sealed, "base64");
  bytes[40] ^= 1;
  const edited = [bytes.toString("base64"), "", 59].map((sealed) => ({
    ...users[0],
    score: 59,
    rumpus: { format: 2, sealed },
  }));
  hub.put({
    [pathOf(GAME)]: { ...settings, users: [...edited, { username: "Eve", score: 58, time: 1 }] },
    [pathOf(OTHER)]: { ...hub.json(pathOf(OTHER)), users },
  });
  const second = await restoredSite(hub);
  expect([await second.rows(GAME), await second.rows(OTHER)]).toEqual([[], []]);
  expect((await second.find(GAME)).target.score).toBe(35);
});

test("a file that another program wrote back in another order is still ours", async () => {
  const { hub } = await played();
  const reverse = (_, json) =>
    json?.constructor === Object ? Object.fromEntries(Object.entries(json).reverse()) : json;
  hub.put({ [pathOf(GAME)]: `\uFEFF${JSON.stringify(hub.json(pathOf(GAME)), reverse)}` });
  expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Ann 40"]);
});

test("a file that fails is tried again, and the rest are not kept waiting", async () => {
  const { hub, first } = await played();
  await first.make(MONDAY);
  await first.write();
  const second = await testSite(hub);
  hub.fail(/resolve.*dailies/, 500);
  await expect(second.read()).rejects.toThrow(/500/);
  expect(await second.rows(GAME)).toEqual(["Ann 40"]);
  hub.stopIntercepting();
  await second.read();
  expect(await second.find(MONDAY)).toBeDefined();
});

test("our links come back after another program has erased them", async () => {
  const { hub } = await played();
  hub.put({ "shortener.json": [] });
  const second = await restoredSite(hub);
  expect(await second.rows(GAME)).toEqual(["Ann 40"]);
  await second.read();
  await second.write();
  expect(hub.json("shortener.json")).toMatchObject([{ short_url: GAME.id }]);
});

test("a new dataset is given all that the old one had", async () => {
  const { first } = await played(MONDAY);
  const hub = standInHub();
  await (await restoredSite(hub, { store: first.store })).write();
  expect(await (await restoredSite(hub)).rows(MONDAY)).toEqual(["Ann 40"]);
});

test("under another secret, challenges open, nothing is ranked or damaged, and the log says so", async () => {
  const { hub, first } = await played();
  await first.make(MONDAY);
  await first.write();
  const before = hub.everything();
  const second = await restoredSite(hub, { secret: "another" });
  expect((await second.find(GAME)).target).toEqual({ score: 35, millis: 100_000 });
  expect(await second.rows(GAME)).toEqual([]);
  expect(await second.make(MONDAY)).toBe(true);
  for (const contest of [GAME, MONDAY]) await second.finish(contest, { Ben: 50 });
  await second.write();
  expect(hub.everything()).toEqual(before);
  expect(second.logged).toEqual([expect.stringContaining("another RUMPUS_SECRET")]);
});

describe.each([GAME, MONDAY])("two servers with one $kind", (contest) => {
  async function settle(...sites) {
    for (const site of sites) await site.write();
    for (const site of sites) await site.read();
    return Promise.all(sites.map((site) => site.rows(contest)));
  }

  test.each(["first", "last"])("a removal stands if it is written %s", async (when) => {
    const { hub, first } = await played(contest);
    const second = await restoredSite(hub);
    await first.remove(contest, "Ann");
    second.time += 1000;
    await second.rename(contest, "Ann", "Annie");
    const sites = when === "first" ? [first, second] : [second, first];
    expect(await settle(...sites)).toEqual([[], []]);
    expect(await (await restoredSite(hub)).entry(contest, "Ann")).toMatchObject({
      status: "removed",
      name: "",
    });
  });

  test.each(["first", "last"])("the later name stands if it is written %s", async (when) => {
    const { hub, first } = await played(contest);
    const second = await restoredSite(hub);
    for (const name of ["A", "Annie"]) await second.rename(contest, "Ann", name);
    first.time += 1000;
    await first.rename(contest, "Ann", "");
    const sites = when === "first" ? [first, second] : [second, first];
    expect(await settle(...sites)).toEqual([[" 40"], [" 40"]]);
  });

  test("a rename stands although its server's clock is behind", async () => {
    const { hub, first } = await played(contest);
    await first.rename(contest, "Ann", "A");
    await first.write();
    const second = await restoredSite(hub);
    second.setBack = 60_000;
    await second.rename(contest, "Ann", "Annie");
    expect(await settle(second, first)).toEqual([["Annie 40"], ["Annie 40"]]);
  });

  test("one that played before it could restore erases nothing, and ranks nobody twice", async () => {
    const { hub, first } = await played(contest);
    const second = await testSite(hub);
    second.time += 1000;
    await second.make(contest, { target: { score: 10, millis: 1 } });
    await second.finish(contest, { Ann: 59, Ben: 30 });
    const rows = ["Ann 40", "Ben 30"];
    expect(await settle(second, first)).toEqual([rows, rows]);
    expect(await second.find(contest)).toEqual(await first.find(contest));
    expect(await second.rows(WEEK)).toEqual(contest === MONDAY ? rows : []);
  });

  test("a game that was too lucky is in no ranking, comes back unranked, and can be erased", async () => {
    const { hub, first } = await played(contest);
    await first.finishTooLucky(contest, "Ben");
    await first.write();
    expect(hub.everythingEver()).not.toMatch(/"score": ?59/);
    const second = await restoredSite(hub);
    expect(await second.rows(contest)).toEqual(["Ann 40"]);
    expect(await second.entry(contest, "Ben")).toEqual(await first.entry(contest, "Ben"));

    await second.removeAll("Ben");
    await second.write();
    const third = await restoredSite(hub);
    expect(await third.entry(contest, "Ben")).toMatchObject({ status: "removed", score: null });
  });

  test("of a ranked game and one that was too lucky, the earlier stands", async () => {
    const { hub, first } = await played(contest);
    await first.finishTooLucky(contest, "Ben");
    await first.write();
    const second = await testSite(hub);
    second.time += 1000;
    await second.make(contest);
    await second.finishTooLucky(contest, "Ann");
    await second.finish(contest, { Ben: 44 });
    expect(await settle(second, first)).toEqual([["Ann 40"], ["Ann 40"]]);
  });

  test("a game begun before the restore is a second attempt, and its name is kept", async () => {
    const { hub, first } = await played(contest);
    const second = await testSite(hub);
    await second.make(contest);
    await second.begin(contest, "Ann");
    await second.rename(contest, "Ann", "Annie");
    await second.write();
    expect(await second.entry(contest, "Ann")).toMatchObject({ status: "finished", attempts: 2 });
    expect(await settle(second, first)).toEqual([["Annie 40"], ["Annie 40"]]);
  });
});
