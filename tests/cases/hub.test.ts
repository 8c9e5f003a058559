import { join } from "node:path";
import { expect, test } from "vitest";
import { challenge, restoredSite, SECRET } from "../support/battlewords/hub-site.ts";
import { filesIn, standInHub } from "../support/battlewords/hub-stand-in.ts";
import { post, serveHere } from "../support/wire.ts";

const ORIGINAL = filesIn(join(import.meta.dirname, "hub"));
const SETTINGS = "games/20251101T093015Z-K7Q2ZD/settings.json";

test("a link from the original game opens, and one whose file is missing says so", async () => {
  const hub = standInHub(ORIGINAL);
  const server = await serveHere({ env: { ...hub.env, RUMPUS_SECRET: SECRET } });
  const open = (id) => post(server, "challenge", { id }, "battlewords");
  expect(await open("-Bn5xR0e")).toEqual({ status: 404, refusal: { code: "no-such-challenge" } });
  expect(await open("q3Zt_8Lw")).toMatchObject({
    variant: { mode: "classic", spacer: 1, crossword: false },
    target: { score: 41, millis: 187_000 },
  });
  await server.stop();
  expect(hub.commits).toEqual([]);
});

test("a result joins the original's file, which loses nothing", async () => {
  const hub = standInHub(ORIGINAL);
  const before = hub.json(SETTINGS);
  const game = challenge("q3Zt_8Lw");
  const site = await restoredSite(hub);
  expect((await site.find(game)).options.words).toEqual(before.word_list);
  await site.finish(game, { Ann: 45 });
  await site.write();
  expect(hub.commits).toEqual([[SETTINGS, "highscores/highscores.json"]]);
  expect(hub.json(SETTINGS)).toMatchObject({ ...before, users: [{ score: 45, time: 60 }] });

  const restored = await restoredSite(hub);
  expect(await restored.rows(game)).toEqual(["Ann 45"]);
  expect((await restored.find(game)).target.score).toBe(41);
});

test("while its link cannot be read, the original's challenge gets no second file", async () => {
  const hub = standInHub(ORIGINAL);
  const site = await restoredSite(hub);
  await site.finish(challenge("q3Zt_8Lw"), { Ann: 45 });
  hub.put({ "shortener.json": "[{" });
  await site.write();
  expect(hub.commits).toEqual([]);
  expect(await site.unmirrored()).toEqual(["challenge/q3Zt_8Lw"]);
});
