import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";

const site = realSite();

/** Opens a page in French, and lists its scripts and stylesheets without their hashes. */
async function open(path, before = async (_device) => {}) {
  const files = [];
  const page = await site.open(path, {
    locale: "fr-FR",
    async before(device) {
      device.on("request", (request) => {
        const [, name, type] = /\/assets\/(.+)-[\w-]{8}(\.js|\.css)$/.exec(request.url()) ?? [];
        if (name && !name.endsWith("worker")) files.push(name + type);
      });
      await before(device);
    },
  });
  return { page, files };
}

const SHARED = ["index.js", "index.css", "fr.catalogue.js"];
const FEATURES = {
  "number-warmer": ["server-room.js", "room-screens.js"],
  battlewords: ["local-room.js", "server-room.js", "room-screens.js"],
  number8: ["local-room.js"],
};
const AFTER_NUMBER8_MENU = [
  ...["table", "online", "tour", "phases"].flatMap((name) => [`${name}.js`, `${name}.css`]),
  "fr.catalogue.js",
]
  .map((file) => `number8/${file}`)
  .concat("server-room.js", "room-screens.js");
const playOf = (game) => [
  ...FEATURES[game],
  ...["play.js", "play.css", "fr.catalogue.js"].map((file) => `${game}/${file}`),
];

test("the home page loads nothing of any game", async () => {
  const { page, files } = await open("/");
  await page.getByRole("heading", { name: "BattleWords" }).waitFor();
  expect(files.toSorted()).toEqual(SHARED.toSorted());
});

test.each([
  ["number-warmer", ""],
  ["battlewords", "/daily"],
  ["number8", ""],
])("%s loads its own play and one language, and its extras once idle", async (game, screen) => {
  const { files } = await open(`/${game}${screen}`);
  const extras = [`${game}/extras.js`, `${game}/extras.css`, "later.js"];
  if (game === "battlewords") extras.push("fflate.js");
  if (game === "number8") extras.push(...AFTER_NUMBER8_MENU);
  await expect
    .poll(() => files.toSorted())
    .toEqual([...SHARED, ...playOf(game), ...extras].toSorted());
});

test("a game's code and text are asked for without waiting for each other", async () => {
  const { files } = await open("/number8", (device) =>
    device.route(/(catalogue|play)-[^/]+\.js$/, () => {}),
  );
  await expect.poll(() => files.toSorted()).toEqual([...SHARED, ...playOf("number8")].toSorted());
});

// A refusal's code stands for the rules that give it, because minifying leaves strings alone.
test.each([
  ["number-warmer", "not-a-guess"],
  ["battlewords", "already-revealed"],
  ["number8", "already-drew"],
])("the rules of %s are in no script that another page loads", (game, code) => {
  const scripts = [...new Bun.Glob("assets/**/{index,play,extras}-*.js").scanSync("dist")];
  const holders = scripts.filter((file) => readFileSync(`dist/${file}`, "utf8").includes(code));
  expect(new Set(holders.map((file) => basename(dirname(file))))).toEqual(new Set([game]));
});

test("the build makes no tiny scripts of our code", () => {
  const scripts = [...new Bun.Glob("dist/assets/**/*.js").scanSync()];
  const tiny = scripts.filter((file) => statSync(file).size < 1000);
  // This one has to run in browsers that cannot parse the other scripts.
  expect(tiny.filter((file) => !file.includes("browser-check"))).toEqual([]);
});

test.each([
  ["first script", "/assets/index-*.js"],
  ["shared text", "/assets/*.catalogue-*.js"],
])("a page whose %s fails to download offers a reload", async (_, pattern) => {
  const { page } = await open("/battlewords?seed=otter#kept", async (device) => {
    // An uncaught error fails a test, and this one is meant.
    await device.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
    await device.route(pattern, (route) => route.abort());
  });
  const reload = page.getByRole("link", { name: "réessaie" });
  await reload.waitFor();
  await page.context().unroute(pattern);
  const reloaded = page.waitForEvent("framenavigated");
  await reload.click();
  expect((await reloaded).url()).toMatch(/\?seed=otter#kept$/);
  await page.getByRole("gridcell").first().waitFor();
  expect(await page.locator("#not-loaded").count()).toBe(0);
});

test("a pupil's pages are asked for beside the board, without the editor or the teacher's", async () => {
  const { files } = await open("/battlewords/class/join/ABCDEF", (device) =>
    device.route(/play-[^/]+\.js$/, () => {}),
  );
  await expect.poll(() => files).toContain("battlewords/pupil.js");
  const scripts = files.filter((file) => /^battlewords\/[^.]+\.js$/.test(file));
  expect(scripts.toSorted()).toEqual(
    ["play", "pupil", "pupil_teacher"].map((name) => `battlewords/${name}.js`),
  );
});

test("every script that holds a game's code is in that game's folder", () => {
  const outside = [...new Bun.Glob("dist/assets/*.js").scanSync()];
  const importsGame = (file) => /from ?"\.\/[\w-]+\/play-/.test(readFileSync(file, "utf8"));
  expect(outside.filter((file) => importsGame(file) || file.includes("worker"))).toEqual([]);
});
