import { describe, expect, test } from "vitest";
import {
  challenge,
  GAME,
  OTHER,
  pathOf,
  restoredSite,
  siteWithResult,
  WORDS,
} from "#tests/support/battlewords/hub-site.ts";
import { standInHub } from "#tests/support/battlewords/hub-stand-in.ts";
import { COMMIT_TITLE } from "./client.ts";
import { BRANCH_FILE } from "./dataset.ts";
import { MOST_COMMITS } from "./history.ts";

function lengthen(hub, commits = MOST_COMMITS, branch = "main") {
  for (let n = 0; n < commits; n++) hub.put({}, { title: COMMIT_TITLE, branch });
}

/** A server with one commit of its own in the dataset. */
async function playing(hub = standInHub()) {
  const site = await siteWithResult(hub);
  await site.write();
  return { hub, site };
}

test("a history that is all ours is squashed once it is long, and loses no file", async () => {
  const { hub, site } = await playing();
  const files = hub.everything();
  lengthen(hub, MOST_COMMITS - 2);
  await site.compact();
  expect(hub.titles()).toHaveLength(MOST_COMMITS);
  lengthen(hub, 1);
  await site.compact();
  expect(hub.titles()).toEqual([COMMIT_TITLE]);
  expect(hub.everything()).toEqual(files);

  await site.finish(GAME, { Ben: 30 });
  await site.write();
  expect(await (await restoredSite(hub)).rows(GAME)).toEqual(["Ann 40", "Ben 30"]);
});

test("a commit that arrives while the history is being checked is not squashed", async () => {
  const { hub, site } = await playing();
  lengthen(hub);
  hub.intercept = (line) => {
    if (line.includes("/commits/")) hub.put({ "README.md": "Our games" });
  };
  await site.compact();
  expect(hub.titles().at(-1)).toBe("Edit by hand");
  expect(hub.titles().length).toBeGreaterThan(MOST_COMMITS);
});

test("a first commit that holds someone's files is theirs", async () => {
  const { hub, site } = await playing(standInHub({ "notes.txt": "Mine" }));
  lengthen(hub);
  await site.compact();
  expect(hub.titles()[0]).toBe("initial commit");
});

describe("a long history in which someone else has a commit", () => {
  async function shared() {
    const hub = standInHub();
    hub.put({ "README.md": "Our games" });
    const { site } = await playing(hub);
    lengthen(hub);
    return { hub, site };
  }

  async function branched() {
    const { hub, site } = await shared();
    await site.compact();
    return { hub, site, branch: hub.json(BRANCH_FILE).branch };
  }

  test("is kept, and grows no more: every server goes on in a branch, and restores from it", async () => {
    const { hub, site } = await shared();
    const second = await restoredSite(hub);
    const before = [...hub.branches.get("main")];
    await site.compact();
    await site.remove(GAME, "Ann");
    await site.write();
    await second.make(OTHER);
    await second.finish(OTHER, { Ben: 30 });
    await second.write();
    expect(hub.branches.get("main").slice(0, -1)).toEqual(before);
    expect(hub.titles(hub.json(BRANCH_FILE).branch)).toHaveLength(3);

    const restored = await restoredSite(hub);
    expect([await restored.rows(GAME), await restored.rows(OTHER)]).toEqual([[], ["Ben 30"]]);
    await restored.read();
    expect(await restored.write()).toBe("idle");
  });

  test("still brings the original game's new links", async () => {
    const { hub, site } = await branched();
    const path = "games/new/settings.json";
    hub.put({ [path]: { word_list: WORDS }, "shortener.json": { fresh: path } });
    await site.read();
    await site.finish(challenge("fresh"), { Ben: 30 });
    await site.write();
    expect(hub.json(path)).toEqual({ word_list: WORDS });
    const restored = await restoredSite(hub);
    expect(await restored.rows(challenge("fresh"))).toEqual(["Ben 30"]);
    expect(await restored.rows(GAME)).toEqual(["Ann 40"]);
  });

  test("has that branch squashed in its turn", async () => {
    const { hub, site, branch } = await branched();
    lengthen(hub, MOST_COMMITS, branch);
    await site.compact();
    expect(hub.titles(branch)).toEqual([COMMIT_TITLE]);
    expect([...hub.branches.keys()]).toEqual(["main", branch]);
  });

  test("is not taken for the whole dataset if the branch is lost", async () => {
    const { hub, branch } = await branched();
    hub.branches.delete(branch);
    await expect(restoredSite(hub)).rejects.toThrow(`${BRANCH_FILE} names no branch`);
  });

  test.each([
    [/super-squash/, 403],
    [/commit\//, 412],
  ])("stays in use, with no stray branch, if %s gives %d", async (pattern, status) => {
    const { hub, site } = await shared();
    hub.fail(pattern, status);
    await site.compact();
    expect([...hub.branches.keys()]).toEqual(["main"]);
    hub.stopIntercepting();
    await site.finish(GAME, { Ben: 30 });
    await site.write();
    expect(hub.json(pathOf(GAME)).users).toHaveLength(2);
  });
});
