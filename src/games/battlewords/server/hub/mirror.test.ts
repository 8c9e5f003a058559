import { expect, onTestFinished, test, vi } from "vitest";
import { hashToken } from "#server/secrets.ts";
import {
  challenge,
  GAME,
  pathOf,
  SECRET,
  TODAY,
  testSite,
  WORDS,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";
import { QueryCount } from "#tests/support/query-count.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";
import { removeAllRows } from "../leaderboard-requests.ts";
import { COMMIT_TITLE } from "./client.ts";
import { COMMITS_BETWEEN_CHECKS, MOST_COMMITS } from "./history.ts";
import { CHALLENGE_TIMEOUT, DAILY_TIMEOUT, RESTORE_TIMEOUT } from "./lookups.ts";
import { BETWEEN_READS, LAST_WRITE_TIMEOUT, startMirror, TICK } from "./mirror.ts";

const UNKNOWN = { ok: false, refusal: { code: "no-such-challenge" } };
const UNREACHABLE = { ok: false, refusal: { code: "hub-unreachable" } };

const until = (check) => vi.waitUntil(check, { interval: 1, timeout: 60_000 });
const asked = (hub, pattern) => hub.requests.filter((line) => pattern.test(line)).length;

/** A mirror whose time passes only when the test says so. */
async function mirrored(hub) {
  const site = await testSite(hub);
  const sleepers = new Set();
  const wait = (duration, stop) =>
    new Promise((resolve) => {
      const wake = () => sleepers.delete(sleeper) && resolve();
      const sleeper = { duration, wake, at: site.time + duration };
      sleepers.add(sleeper);
      stop.addEventListener("abort", wake);
    });
  const asleep = (duration) => [...sleepers].filter((each) => each.duration === duration).length;
  const { log, now, runningTime, store } = site;
  const services = {
    env: hub.env,
    secret: SECRET,
    hasOwnSecret: true,
    log,
    now,
    runningTime,
    wait,
  };
  const queries = new QueryCount();
  const mirror = startMirror(services, queries.watch(store));
  const pass = (duration) => {
    site.time += duration;
    for (const { at, wake } of [...sleepers]) if (at <= site.time) wake();
  };
  const idle = () => until(() => asleep(TICK) === 2);
  /** Stops, with no time for a last write. */
  async function halt() {
    const stopped = mirror.stop();
    pass(LAST_WRITE_TIMEOUT);
    await stopped;
  }
  onTestFinished(halt);
  const tick = (duration = TICK) => {
    pass(duration);
    return idle();
  };
  return Object.assign(site, { mirror, pass, idle, tick, halt, queries });
}

async function started(hub) {
  const site = await mirrored(hub);
  await site.idle();
  return site;
}

async function addElsewhere(hub, contest) {
  const other = await testSite(hub);
  await other.make(contest);
  await other.write();
}

test("changes go at once until there are many, and are then spaced out", async () => {
  const hub = standInHub();
  const site = await started(hub);
  for (let n = 0; n < 15; n++) {
    await site.make(challenge(`GAME${n}`));
    await site.tick();
  }
  expect(hub.commits).toHaveLength(10);
  await site.tick(72_000);
  expect(hub.commits).toHaveLength(11);
  expect(await site.unmirrored()).toEqual([]);
});

test("a clock that is set back holds up no write", async () => {
  const hub = standInHub();
  const site = await started(hub);
  await site.make(GAME);
  await site.tick();
  site.setBack = 86_400_000;
  await site.make(challenge("LATER"));
  await site.tick();
  expect(await site.unmirrored()).toEqual([]);
});

test("a running server notices when its history has grown long", async () => {
  const hub = standInHub();
  const site = await started(hub);
  await site.tick();
  for (let n = 0; n < MOST_COMMITS; n++) hub.put({}, { title: COMMIT_TITLE });
  await site.make(GAME);
  for (let n = 0; n < COMMITS_BETWEEN_CHECKS; n++) {
    await site.addMaker(GAME, `Maker ${n}`);
    await site.tick(72_000);
  }
  expect(hub.titles()).toEqual([COMMIT_TITLE]);
  expect(asked(hub, /commits/)).toBe(3);
});

test("a Hub that keeps failing is tried less and less often, and then gets everything", async () => {
  const hub = standInHub();
  const site = await started(hub);
  hub.fail(/commit\//, 503);
  await site.make(GAME);
  for (let n = 0; n < 40; n++) await site.tick();
  expect(asked(hub, /commit\//)).toBe(6);
  hub.stopIntercepting();
  await site.tick(BETWEEN_READS);
  expect(hub.paths()).toContain(pathOf(GAME));
});

test.each([{ "Retry-After": "600" }, { RateLimit: '"api";r=0;t=600' }])(
  "a 429 with %o is waited out",
  async (headers) => {
    const hub = standInHub();
    const site = await started(hub);
    hub.fail(/commit\//, 429, headers);
    await site.make(GAME);
    await site.tick();
    hub.stopIntercepting();
    await site.tick(590_000);
    expect(hub.commits).toEqual([]);
    await site.tick(10_000);
    expect(hub.commits).toHaveLength(1);
  },
);

test("another server's games arrive by themselves, or at once if they are asked for", async () => {
  const hub = standInHub();
  const site = await started(hub);
  await addElsewhere(hub, GAME);
  expect((await site.mirror.lookups.fetchChallenge(GAME.id.toLowerCase())).ok).toBe(true);
  expect(await site.find(GAME)).toBeDefined();
  await addElsewhere(hub, TODAY);
  await site.tick(BETWEEN_READS);
  expect(await site.find(TODAY)).toBeDefined();
});

test("a daily is fetched without waiting for the restore", async () => {
  const hub = standInHub();
  await addElsewhere(hub, TODAY);
  hub.fail(/./, 500);
  const site = await started(hub);
  hub.stopIntercepting();
  await site.mirror.lookups.fetchDaily(TODAY.date);
  expect((await site.find(TODAY)).options.words).toEqual(WORDS);
});

test("a hundred unknown IDs cost the Hub a request a second", async () => {
  const hub = standInHub();
  const site = await started(hub);
  hub.requests.length = 0;
  expect(await site.mirror.lookups.fetchChallenge("first")).toEqual(UNKNOWN);
  const answers = Array.from({ length: 100 }, (_, n) =>
    site.mirror.lookups.fetchChallenge(`id${n}`),
  );
  await site.queries.idle();
  expect(hub.requests).toHaveLength(1);
  site.pass(1000);
  expect(await Promise.all(answers)).toEqual(Array(100).fill(UNKNOWN));
  expect(hub.requests).toHaveLength(2);
});

test("a link is read only from this dataset, and only as a game's settings", async () => {
  const bystander = standInHub();
  const settings = { word_list: WORDS };
  const links = {
    moved: `${bystander.url}/datasets/A/B/resolve/main/games/x/settings.json?download=true`,
    climbing: `${bystander.url}/games/../settings.json`,
    encoded: "games/%2e%2e/settings.json",
    other: `${bystander.url}/private.json`,
  };
  const files = { "games/x/settings.json": settings, "settings.json": settings };
  const hub = standInHub({ ...files, "private.json": settings, "shortener.json": links });
  const site = await started(hub);
  const opened = [];
  for (const id of Object.keys(links)) {
    if ((await site.mirror.lookups.fetchChallenge(id)).ok) opened.push(id);
    await site.tick();
  }
  expect(opened).toEqual(["moved"]);
  expect(bystander.requests).toEqual([]);
  expect(asked(hub, /resolve/)).toBe(2);
});

test("while the links cannot be read, an ID may exist", async () => {
  const site = await started(standInHub({ "shortener.json": "[{" }));
  expect(await site.mirror.lookups.fetchChallenge("old")).toEqual(UNREACHABLE);
});

test("a Hub that hangs keeps one player waiting briefly, the next not at all, and never delays stopping", async () => {
  const hub = standInHub();
  hub.fail(/./, "hang");
  const site = await mirrored(hub);
  const lookups = [
    site.mirror.lookups.fetchChallenge(GAME.id),
    site.mirror.lookups.fetchDaily(TODAY.date),
  ];
  site.pass(Math.max(CHALLENGE_TIMEOUT, DAILY_TIMEOUT));
  expect(await Promise.all(lookups)).toEqual([UNREACHABLE, undefined]);
  expect(await site.mirror.lookups.fetchChallenge(GAME.id)).toEqual(UNREACHABLE);
  await site.make(GAME);
  await site.halt();
  expect(site.logged.at(-1)).toContain("Stopped with changes");
  expect(await site.unmirrored()).toHaveLength(1);
});

test("removing all of a player's rows is not called done until they have all been restored", async () => {
  const hub = standInHub();
  const token = "a token of twenty letters or more";
  const before = await testSite(hub);
  await before.make(GAME);
  await before.finish(GAME, { [hashToken(token)]: 40 });
  await before.write();
  hub.fail(/settings/, 500);
  const site = await started(hub);
  const removeAll = () => removeAllRows({ ...site, remote: site.mirror.lookups }, [token]);
  const early = removeAll();
  await site.tick(RESTORE_TIMEOUT);
  expect(await early).toEqual(UNREACHABLE);
  hub.stopIntercepting();
  await site.tick(BETWEEN_READS);
  expect(await removeAll()).toEqual({ ok: true, value: { removed: 1 } });
});

test("the last write is retried after someone else's commit", async () => {
  const hub = standInHub();
  const site = await started(hub);
  hub.intercept = (line) => {
    if (!line.includes("/commit/")) return;
    hub.put({ "README.md": "Our games" });
    hub.stopIntercepting();
  };
  await site.make(GAME);
  await site.mirror.stop();
  expect(hub.paths()).toEqual(expect.arrayContaining(["README.md", pathOf(GAME)]));
});

test("a Space that loses its disk still has a class's link, its results and its teacher", async () => {
  const hub = standInHub();
  const env = { ...hub.env, RUMPUS_SECRET: SECRET, SPACE_NAME: "Family/Rumpus" };
  const [teacher, pupil] = [crypto.randomUUID(), crypto.randomUUID()];
  let server = await serveHere({ env });
  const ask = (route, player, body) => post(server, route, { player, ...body }, "battlewords");
  const variant = { list: "own", title: "Week 3", mode: "classic", spacer: 1 };
  const { id, link } = await ask("make-challenge", teacher, { variant, words: WORDS });
  expect(link).toBe(`https://family-rumpus.hf.space/?game_id=${id}`);
  const contest = challenge(id);
  const line = await openSocket(
    server,
    (await ask("attempt", pupil, { contest, name: "Zoë" })).ticket,
  );
  await line.play({ type: "reveal", cell: { row: 0, col: 0 } });
  await line.play({ type: "give-up" });
  await server.stop();

  server = await serveHere({ env });
  expect(await ask("challenge", teacher, { id })).toMatchObject({ isYours: true, variant });
  const { rows } = await ask("leaderboard", pupil, { league: contest });
  expect(rows).toMatchObject([{ name: "Zoë", score: 0 }]);
  expect((await ask("attempt", pupil, { contest })).unranked).toBe("played-before");
  expect(await ask("remove", teacher, { contest, row: rows[0].id })).toMatchObject({ removed: 1 });
  await server.stop();
  expect(hub.json(hub.paths()[1]).users).toEqual([]);
  expect(server.errors).toEqual([]);
});
