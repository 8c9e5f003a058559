import { describe, expect, test } from "vitest";
import {
  challenge,
  GAME,
  OTHER,
  pathOf,
  restoredSite,
  siteWithResult,
  TODAY,
  testSite,
  WORDS,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub, TOKEN } from "#tests/support/battlewords/hub-stand-in.ts";
import { PAGE_SIZE } from "./files/contest-files.ts";
import { HIGH_SCORES } from "./files/high-scores.ts";

const LINK = { short_url: "old", full_url: "https://elsewhere.test/model.glb", clicks: 3 };
const MINUTES = 10 * 60_000;

async function playing(files = {}, settings = undefined) {
  const hub = standInHub({ "shortener.json": [LINK], ...files });
  const target = { score: 35, millis: 99_600 };
  const site = await siteWithResult(hub, { target, ...settings });
  return { hub, site };
}

const crowd = (size) => Object.fromEntries(Array.from({ length: size }, (_, n) => [`P${n}`, 30]));

test("a challenge, its link and the high scores go in one commit, as the original has them", async () => {
  const { hub, site } = await playing();
  expect(await site.write()).toBe("committed");
  expect(hub.commits).toEqual([[pathOf(GAME), HIGH_SCORES, "shortener.json"]]);
  const full_url = `${hub.url}/datasets/Family/Store/resolve/main/${pathOf(GAME)}`;
  expect(hub.json("shortener.json")).toEqual([LINK, { short_url: GAME.id, full_url }]);
  const ann = { username: "Anonymous", score: 40, time: 60 };
  expect(hub.json(pathOf(GAME))).toMatchObject({
    uid: "20260304T120000Z-rumpus-BCDFGHJK",
    word_list: WORDS,
    score: 35,
    time: 100,
    game_mode: "classic",
    grid_size: 12,
    puzzle_options: { spacer: 1, may_overlap: false },
    users: [ann],
  });
  expect(hub.json(HIGH_SCORES)).toMatchObject([{ ...ann, game_id: GAME.id }]);
  expect(await site.write()).toBe("idle");
});

test("fields, users and scores that we do not know are all kept", async () => {
  const theirs = { player_name: "Old", score: 12 };
  const { hub, site } = await playing({ [HIGH_SCORES]: { version: 2, scores: [theirs] } });
  await site.write();
  const { users, ...settings } = hub.json(pathOf(GAME));
  const added = { ...settings, theme: "BIG", users: [theirs, { ...users[0], medal: 1 }, null] };
  hub.put({ [pathOf(GAME)]: JSON.stringify(added).replace('"BIG"', "12345678901234567891") });
  await site.rename(GAME, "Ann", "Annie");
  await site.write();
  expect(hub.json(pathOf(GAME)).users).toMatchObject([theirs, { score: 40, medal: 1 }, null]);
  expect(hub.text(pathOf(GAME))).toContain('"theme": 12345678901234567891');
  expect(hub.json(HIGH_SCORES)).toMatchObject({
    version: 2,
    scores: [theirs, { score: 40 }],
  });
  expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Annie 40"]);
});

test("a shortener that maps IDs to addresses keeps its shape", async () => {
  const { hub, site } = await playing({ "shortener.json": { old: LINK.full_url } });
  await site.write();
  expect(Object.keys(hub.json("shortener.json")).sort()).toEqual([GAME.id, "old"]);
});

test("a daily's result rewrites one page, and the high scores stop at a hundred and omit classes", async () => {
  const { hub, site } = await playing();
  await site.make(OTHER, { kind: "class" });
  await site.finish(OTHER, { Pupil: 59 });
  await site.make(TODAY);
  await site.finish(TODAY, crowd(PAGE_SIZE + 1));
  await site.write();
  await site.finish(TODAY, { Late: 1 });
  hub.requests.length = 0;
  await site.write();
  expect(hub.commits[1]).toEqual(["dailies/2026-03-04/results-0002.json"]);
  expect(hub.requests.filter((line) => /resolve|tree/.test(line))).toEqual([]);
  expect(hub.json(HIGH_SCORES)).toHaveLength(100);
  expect(hub.json(HIGH_SCORES)[0]).toMatchObject({ score: 40, game_id: GAME.id });
  expect((await (await restoredSite(hub)).board(TODAY)).players).toBe(PAGE_SIZE + 2);
});

test("a backlog goes in commits of fewer than a hundred files", async () => {
  const { hub, site } = await playing();
  for (let n = 0; n < 100; n++) await site.make(challenge(`GAME${n}`));
  while ((await site.write()) !== "idle");
  expect(hub.commits.map((paths) => paths.length)).toEqual([92, 12]);
  expect(hub.json("shortener.json")).toHaveLength(102);
});

describe("a folder holds 10,000 entries", () => {
  const folders = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`games/${n}/settings.json`, "{}"]));

  test("so a challenge goes elsewhere when games/ is full, and comes back after a restart", async () => {
    const { hub, site } = await playing(folders(10_000));
    await site.write();
    expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Ann 40"]);
    expect(site.logged).toEqual([]);
  });

  test("and the stand-in refuses one more, as the Hub does", async () => {
    const { dataset } = await testSite(standInHub(folders(10_000)));
    const written = dataset.write(await dataset.latest(), new Map([[pathOf(GAME), {}]]));
    await expect(written).rejects.toThrow("too many files per directory: /games/");
  });
});

test("a result that arrives during a commit goes in the next", async () => {
  const { hub, site } = await playing();
  hub.intercept = async (line) => {
    if (line.includes("/commit/")) await site.finish(GAME, { Ben: 30 });
  };
  await site.write();
  hub.stopIntercepting();
  await site.write();
  expect(hub.json(pathOf(GAME)).users).toHaveLength(2);
});

test("a link that someone adds between the read and the commit is not lost", async () => {
  const { hub, site } = await playing();
  const theirs = { short_url: "new", full_url: "x" };
  hub.intercept = (line) => {
    if (line.includes("/preupload/")) hub.put({ "shortener.json": [LINK, theirs] });
  };
  await expect(site.write()).rejects.toMatchObject({ statusCode: 412 });
  hub.stopIntercepting();
  await site.write();
  expect(hub.json("shortener.json")).toMatchObject([LINK, theirs, { short_url: GAME.id }]);
});

test("a commit whose answer is lost is not made twice", async () => {
  const { hub, site } = await playing();
  hub.intercept = async (line, answer) =>
    line.includes("/commit/") && (await answer()) ? new Response("", { status: 504 }) : undefined;
  await expect(site.write()).rejects.toMatchObject({ statusCode: 504 });
  hub.stopIntercepting();
  expect(await site.write()).toBe("unchanged");
  expect(await site.unmirrored()).toEqual([]);
});

describe("a failed read is never taken for an empty file", () => {
  const failures = [401, 404, 429, 500, 200, 206];
  const reads = [/revision/, /tree/, /resolve.*shortener/, /resolve.*settings/, /resolve.*highs/];

  test.each(reads)("%s", async (pattern) => {
    const { hub, site: first } = await playing();
    await first.write();
    const site = await testSite(hub);
    for (const contest of [GAME, OTHER]) await site.make(contest);
    await site.finish(GAME, { Ben: 30 });
    for (const status of failures) {
      hub.fail(pattern, status, { "X-Error-Code": "EntryNotFound" });
      await site.write().catch(site.report);
      expect(await site.unmirrored()).toContain("challenge/BCDFGHJK");
      site.time += MINUTES;
    }
    hub.stopIntercepting();
    await site.write();
    const links = hub.json("shortener.json").map((link) => link.short_url);
    expect(links).toEqual(["old", GAME.id, OTHER.id]);
    for (const rows of [hub.json(pathOf(GAME)).users, hub.json(HIGH_SCORES)]) {
      expect(rows.map((row) => row.score)).toEqual([40, 30]);
    }
  });

  test("nor is one that never ends", async () => {
    const { hub, site } = await playing({}, { timeout: 50 });
    hub.fail(/./, "hang");
    await expect(site.write()).rejects.toThrow(/timed out/);
    expect(hub.commits).toEqual([]);
  });
});

describe("a bad file is left as it is, and holds up nothing else", () => {
  test.each([
    ["shortener.json", '[{"short_url": "cut'],
    ["shortener.json", ""],
    ["shortener.json", "null"],
    [pathOf(GAME), "[]"],
    [pathOf(GAME), '{"users": 3}'],
    [pathOf(GAME), '{"word_list": ["ONE"]}'],
    [pathOf(GAME), '{"rumpus": {"format": 2}}'],
    [pathOf(GAME), '{"rumpus": {"format": 3}}'],
    [pathOf(GAME), Buffer.from('{"name": "Zoë"}', "latin1")],
  ])("%s holding %s", async (path, text) => {
    const { hub, site } = await playing({ [path]: text });
    await site.make(TODAY);
    await site.write();
    expect(hub.commits.flat()).not.toContain(path);
    expect(await site.unmirrored()).toEqual(["challenge/BCDFGHJK"]);
    expect(await site.write()).toBe("idle");
    expect(site.logged).toEqual([expect.stringContaining(path)]);

    hub.put({ [path]: null });
    site.time += MINUTES;
    await site.write();
    expect(await site.unmirrored()).toEqual([]);
  });

  test("nor do high scores, or a page of results", async () => {
    const bad = { [HIGH_SCORES]: "{}", "dailies/2026-03-04/results-0001.json": "<html>" };
    const { hub, site } = await playing(bad);
    await site.make(TODAY);
    await site.finish(TODAY, { Ben: 30 });
    await site.write();
    expect(hub.everything()).toMatchObject(bad);
    expect(await site.unmirrored()).toEqual([]);
    expect(await (await restoredSite(hub)).rows(TODAY)).toEqual(["Ben 30"]);
  });

  test("a file that is too large is not even downloaded", async () => {
    const { hub, site } = await playing({ [pathOf(GAME)]: Buffer.alloc(10_000_001) });
    await site.write();
    expect(hub.requests.join()).not.toContain("settings.json");
    expect(site.logged).toEqual([expect.stringContaining("too large")]);
  });

  test("a contest for which the Hub refuses a commit is singled out", async () => {
    const { hub, site } = await playing();
    site.time += 1;
    await site.make(TODAY);
    hub.fail(/commit/, 400);
    for (const _ of ["together", "alone"]) await expect(site.write()).rejects.toThrow(/400/);
    hub.stopIntercepting();
    await site.write();
    expect(hub.commits).toEqual([["dailies/2026-03-04/settings.json"]]);
  });
});

test.each([
  [{ token: "hf_wrong" }, /Invalid credentials.*Check HF_TOKEN/],
  [{ repo: "Family/Typo" }, /Repository not found.*Check that the dataset exists/],
])("with %o the log says what to put right, once", async (settings, advice) => {
  const { site } = await playing({}, settings);
  for (const job of [site.write, site.read]) await job().catch(site.report);
  expect(site.logged).toEqual([expect.stringMatching(advice)]);
});

test("the token stays out of the log even if the Hub repeats it", async () => {
  const { hub, site } = await playing();
  hub.intercept = () => Response.json({ error: `${TOKEN} may only read` }, { status: 403 });
  await site.write().catch(site.report);
  expect(site.logged).toEqual([expect.stringContaining("[token] may only read")]);
});
