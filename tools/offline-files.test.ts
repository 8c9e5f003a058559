import { build, mergeConfig } from "vite";
import { beforeAll, expect, test } from "vitest";
import { common } from "../vite.config.ts";
import { offlineFiles } from "./offline-files.ts";

const GAMES = ["battlewords", "number-warmer", "number8"];
/** Before minifying: room for a box on the home page's shelf, and none for a game. */
const LARGEST_BOX = 6000;

let built;
let lists;

// The lists hold every file that a page can ask for, and all that is kept for it offline.
beforeAll(async () => {
  const { output } = await build(
    mergeConfig(common, {
      configFile: false,
      logLevel: "error",
      root: "src/app/web",
      build: { write: false, minify: false },
      plugins: [offlineFiles()],
    }),
  );
  built = new Map(output.map((file) => [`/${file.fileName}`, file]));
  lists = JSON.parse(built.get("/offline.json").source);
});

const codeOf = (game, files) =>
  files
    .flatMap((name) => Object.entries(built.get(name).modules ?? {}))
    .filter(([source]) => source.includes(`/src/games/${game}/`))
    .map(([source, { renderedLength }]) => ({ source, bytes: renderedLength }));

test("every chunk is listed, for the site or for a game", () => {
  const listed = [...lists.site, ...Object.values(lists.games).flat()];
  const chunks = [...built].filter(([, { type }]) => type === "chunk").map(([name]) => name);
  expect(chunks.filter((name) => !listed.includes(name))).toEqual([]);
});

test.each(GAMES)("no other game downloads or keeps the code of %s", (game) => {
  const others = Object.entries(lists.games).flatMap(([id, files]) => (id === game ? [] : files));
  expect(codeOf(game, lists.games[game])).not.toEqual([]);
  expect(codeOf(game, others)).toEqual([]);
});

test.each(GAMES)("what every page shares holds only the box of %s", (game) => {
  const shared = codeOf(game, lists.site);
  const bytes = shared.reduce((sum, each) => sum + each.bytes, 0);
  expect(bytes, shared.map(({ source }) => source).join("\n")).toBeLessThan(LARGEST_BOX);
});
