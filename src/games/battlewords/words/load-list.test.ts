import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { readBuiltInList } from "./from-disk.ts";
import { LIST_NAMES } from "./lists.ts";
import { loadList, loadMeanings } from "./load-list.ts";

afterEach(() => vi.restoreAllMocks());

const fromDisk = (url) => new Response(readFileSync(`.${url}`));
const serve = (answer) =>
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => answer(url));

test.each(LIST_NAMES)(
  "%s arrives as it is on disk, and no other list comes with it",
  async (name) => {
    const fetch = serve(fromDisk);
    expect(await loadList(name)).toEqual(readBuiltInList(name));
    expect(fetch.mock.calls.flat().filter((url) => !url.includes(`/${name}.`))).toEqual([]);
  },
);

test("a meaning that is looked up by itself is the one in the list", async () => {
  serve(fromDisk);
  const lookUp = await loadMeanings("fourth_grade");
  const entries = readBuiltInList("fourth_grade");
  expect(entries.map(({ word }) => lookUp(word))).toEqual(entries.map(({ meaning }) => meaning));
  expect([lookUp("qqqq"), (await loadMeanings("french"))("mer")]).toEqual([undefined, undefined]);
});

test("a missing file of meanings fails the whole download", async () => {
  serve((url) => (url.includes("meanings") ? new Response("", { status: 404 }) : fromDisk(url)));
  await expect(loadList("classic")).rejects.toThrow("answered 404");
});

test("a web page is not taken for a list", async () => {
  serve(() => new Response("<p>Sign in</p>", { headers: { "Content-Type": "text/html" } }));
  await expect(loadList("spanish")).rejects.toThrow("a web page");
});
