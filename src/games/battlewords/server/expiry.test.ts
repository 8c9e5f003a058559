import { describe, expect, test, vi } from "vitest";
import {
  CLASS,
  challenge,
  GAME,
  NOON,
  pathOf,
  restoredSite,
  SECRET,
  TODAY,
  testSite,
  WORDS,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";
import { device, RULES } from "#tests/support/battlewords/wire.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { serveHere } from "#tests/support/wire.ts";
import { DAY, MOST_IDLE_DAYS } from "./expiry.ts";
import { HIGH_SCORES } from "./hub/files/high-scores.ts";
import { IDLE_DAYS } from "./hub/idle-days.ts";

/** Starts a server again once its site has run for so many more days. */
async function after(days, server, settings = {}) {
  await server.stop();
  await ageSite(server, days * DAY);
  return serveHere({ data: server.data, now: () => NOON, ...settings });
}

const deletionsIn = ({ logged }) =>
  logged.map((line) => JSON.parse(line)).filter(({ msg }) => msg.startsWith("Deleted challenges"));

test("a challenge that nobody uses for a year is deleted with its results, and that is logged", async () => {
  let server = await serveHere({ now: () => NOON });
  const unused = challenge((await device(server).share()).id);
  const used = challenge((await device(server).share({ variant: { ...RULES, list: "own" } })).id);
  for (const contest of [unused, used, TODAY]) await (await device(server).sit(contest)).solve();

  server = await after(MOST_IDLE_DAYS, server);
  expect((await device(server).standings(used)).players).toBe(1);
  await server.stop();
  expect(deletionsIn(server)).toEqual([]);

  server = await after(1, server);
  await vi.waitFor(() => expect(deletionsIn(server)).toMatchObject([{ challenges: 1 }]), 15_000);
  expect((await device(server).ask("challenge", unused)).status).toBe(404);
  for (const kept of [used, TODAY]) expect((await device(server).standings(kept)).players).toBe(1);
  for (const table of ["contests", "entries", "standings", "counts", "locks", "expired"]) {
    const rows = await query(server, `SELECT * FROM battlewords_${table}`);
    expect(JSON.stringify(rows.map((row) => row.key ?? row.contest ?? row.league))).not.toContain(
      unused.id,
    );
  }
  expect(server.errors).toEqual([]);
});

test("a clock that is years ahead deletes nothing", async () => {
  const server = await serveHere({ now: () => NOON });
  await device(server).share();
  const later = await after(0, server, { now: () => NOON + 1000 * DAY });
  await later.stop();
  expect(await query(later, "SELECT key FROM battlewords_contests")).toHaveLength(1);
});

test("a challenge from before uses were noted has a whole year ahead of it", async () => {
  const site = await testSite(standInHub());
  await site.make(GAME);
  site.days = 1000;
  expect(await site.expire()).toBe(0);
  site.days += MOST_IDLE_DAYS + 1;
  expect(await site.expire()).toBe(1);
});

describe("with a dataset", () => {
  async function played(hub = standInHub()) {
    const site = await testSite(hub);
    await site.make(GAME);
    await site.make(CLASS, { kind: "class" });
    for (const contest of [GAME, CLASS]) {
      await site.finish(contest, { Ann: 40 });
      await site.use(contest);
    }
    await site.write();
    return { hub, site };
  }

  function expire(site) {
    site.days += MOST_IDLE_DAYS + 1;
    return site.expire();
  }

  test("its file, link and high scores go too, and it is not restored meanwhile", async () => {
    const { hub, site } = await played();
    expect(await expire(site)).toBe(2);
    await site.read();
    expect(await site.find(GAME)).toBeUndefined();
    await site.write();
    expect(hub.paths()).toEqual([".gitattributes", HIGH_SCORES, "shortener.json"]);
    expect([hub.json(HIGH_SCORES), hub.json("shortener.json")]).toEqual([[], []]);
    expect(await site.write()).toBe("idle");
  });

  test("the same words, shared again at once, begin with no results", async () => {
    const { hub, site } = await played();
    await expire(site);
    await site.make(GAME);
    await site.finish(GAME, { Ben: 30 });
    await site.read();
    while ((await site.write()) !== "idle");
    expect(await site.rows(GAME)).toEqual(["Ben 30"]);
    expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Ben 30"]);
  });

  test("only our part of a file goes, if the original game made it or added to it", async () => {
    const theirs = { word_list: WORDS, users: [{ username: "Old", score: 12, time: 300 }] };
    const links = { played: "games/a/settings.json", unplayed: "games/b/settings.json" };
    const { hub, site } = await played(
      standInHub({ [links.played]: theirs, [links.unplayed]: theirs, "shortener.json": links }),
    );
    const ours = hub.json(pathOf(GAME));
    hub.put({ [pathOf(GAME)]: { ...ours, users: [...theirs.users, ...ours.users] } });
    await site.read();
    await site.finish(challenge("played"), { Ann: 40 });
    await site.write();
    await expire(site);
    await site.write();
    expect([hub.json(links.played), hub.json(links.unplayed)]).toEqual([theirs, theirs]);
    expect(hub.json(pathOf(GAME))).toMatchObject(theirs);

    await site.read();
    for (const contest of [GAME, challenge("played"), challenge("unplayed")]) {
      expect((await site.find(contest)).target.score).toBe(12);
      expect(await site.rows(contest)).toEqual([]);
    }
  });

  test("another server, on which it is in use, puts it back", async () => {
    const { hub, site } = await played();
    const second = await restoredSite(hub);
    await expire(site);
    await site.write();
    await second.read();
    await second.write();
    await site.read();
    expect(await site.rows(CLASS)).toEqual(["Ann 40"]);
    expect(await site.expire()).toBe(0);
  });

  test("the year goes on across restarts that lose the disk, and a use begins it again", async () => {
    const { hub, site } = await played();
    site.days = 300;
    expect([await site.writeIdleDays(), await site.writeIdleDays()]).toEqual([true, false]);

    const second = await restoredSite(hub);
    await second.use(CLASS);
    second.days = 65;
    expect(await second.expire()).toBe(0);
    await second.writeIdleDays();

    const third = await restoredSite(hub);
    third.days = 1;
    expect(await third.expire()).toBe(1);
    expect([await third.find(GAME), await third.rows(CLASS)]).toEqual([undefined, ["Ann 40"]]);
  });

  test("idle days that cannot be read are left as they are, and age nothing", async () => {
    const { hub } = await played(standInHub({ [IDLE_DAYS]: "{" }));
    const site = await restoredSite(hub);
    site.days = MOST_IDLE_DAYS;
    expect([await site.expire(), await site.writeIdleDays()]).toEqual([0, false]);
    expect(site.logged).toEqual([expect.stringContaining(IDLE_DAYS)]);
  });

  test("a running server deletes it from the dataset by itself", async () => {
    const hub = standInHub();
    const env = { ...hub.env, RUMPUS_SECRET: SECRET };
    const server = await serveHere({ env });
    const { id } = await device(server).share();
    const later = await after(MOST_IDLE_DAYS + 1, server, { env });
    await vi.waitUntil(() => deletionsIn(later).length > 0, 15_000);
    await later.stop();
    expect(hub.commits.flat().join()).toContain(id);
    expect((await device(await serveHere({ env })).ask("challenge", { id })).status).toBe(404);
  });
});
