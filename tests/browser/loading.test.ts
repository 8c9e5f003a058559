import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { openSocket, post } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const site = realSite();

/** What a screen cannot be drawn without. Pictures, fonts and sounds fill in afterwards. */
const ESSENTIAL = /^\/assets\/.*\.(js|css|txt|json)$/;

const pathOf = (url) => new URL(url).pathname;
const openInFrench = (address, before) => site.open(address, { locale: "fr-FR", before });
const builtPage = () => readFileSync("dist/index.html", "utf8");

/**
 * Opens a page in French, and lets only its first round of files through: those that it has asked
 * for by the time that its first script arrives. A screen that needs another never shows.
 */
async function openInOneRound(address, before = async (_device) => {}) {
  const firstRound = Promise.withResolvers();
  const asked = [];
  const page = await site.open(address, {
    locale: "fr-FR",
    waitUntil: "commit",
    async before(device) {
      device.on("request", (request) => asked.push(pathOf(request.url())));
      await device.route(
        ({ pathname }) => ESSENTIAL.test(pathname),
        async (route) => {
          const isEarly = (await firstRound.promise).includes(pathOf(route.request().url()));
          if (isEarly) await route.continue();
        },
      );
      await before(device);
    },
  });
  await page.coverage.startJSCoverage();
  await page.waitForFunction(() => globalThis.headStart);
  const early = await page.evaluate(() => [
    ...Array.from(document.querySelectorAll("link[as]"), (link) => link.getAttribute("href")),
    ...Array.from(headStart.responses.keys(), (key) => key.split(" ")[0]),
  ]);
  firstRound.resolve(early);
  await page.locator("#first-paint[data-leaving]").waitFor({ state: "attached" });
  return { page, early, asked };
}

async function inviteToNumber8() {
  const ticket = await post(site.server, "host", { name: "Ann", avatar: "homer" }, "number8");
  const { sees } = await openSocket(site.server, ticket);
  return `/number8/join/${ticket.room}/${sees.invite}`;
}

/** A link that has ended needs the same files as one that works. */
const ENDED = `${"0".repeat(20)}/${"0".repeat(20)}`;

describe.each([
  ["the home page", "/"],
  ["a family's link", `/family/join/${ENDED}`],
  ["linking a device", "/link"],
  ["an unknown address", "/attic"],
  ["Number Warmer", "/number-warmer"],
  ["Number Warmer's record", "/number-warmer/record"],
  ["Number Warmer's invitation", `/number-warmer/join/${ENDED}`],
  ["Number Warmer's TV", `/number-warmer/watch/${ENDED}`],
  ["BattleWords", "/battlewords"],
  ["the daily", "/battlewords/daily"],
  ["a challenge's short link", "/?game_id=AbCd1234"],
  ["an own list's link", "/battlewords#list=2.AAAA"],
  ["a seed's link", "/battlewords?seed=otter&list=spanish&v=1"],
  ["own lists", "/battlewords/lists"],
  ["a teacher's page", "/battlewords/teach"],
  ["a lesson's page", `/battlewords/teach/${ENDED}`],
  ["a class's link", "/battlewords/class/join/ABCDEF"],
  ["Number 8", "/number8"],
  ["today's deal", "/number8/today"],
  ["the tour", "/number8/tour"],
  ["hosting Number 8", "/number8/online"],
  ["an invitation", inviteToNumber8],
  ["Number 8's TV", `/number8/watch/${ENDED}`],
])("%s", (_, link) => {
  test("arrives in one round, with nothing twice and nothing unused", async () => {
    const { page, early, asked } = await openInOneRound(
      typeof link === "string" ? link : await link(),
    );
    await page.locator("main:visible").waitFor();

    const files = early.filter((path) => ESSENTIAL.test(path));
    expect(asked.filter((path) => files.includes(path)).toSorted()).toEqual(files.toSorted());
    await page.evaluate(() => document.fonts.ready);
    const fonts = asked.filter((path) => path.endsWith(".woff2"));
    expect(fonts).toEqual([...new Set(fonts)]);
    expect(fonts.filter((path) => path.includes("/optional/"))).toEqual([]);
    const sheets = await page.evaluate(() => Array.from(document.styleSheets, ({ href }) => href));
    expect(sheets.filter(Boolean).map(pathOf)).toEqual(files.filter((f) => f.endsWith(".css")));

    const hasRun = ({ functions }) => functions.some(({ ranges }) => ranges[0].count > 0);
    const run = (await page.coverage.stopJSCoverage()).filter(hasRun).map(({ url }) => pathOf(url));
    expect(files.filter((path) => path.endsWith(".js") && !run.includes(path))).toEqual([]);
    await expect.poll(() => page.evaluate(() => [...headStart.responses.keys()])).toEqual([]);
  });
});

test("the home page loads nothing of any game", async () => {
  const { early } = await openInOneRound("/");
  expect(early.filter((path) => /^\/assets\/.+\/.+\.(js|css)$/.test(path))).toEqual([]);
});

test("solo play asks the API for nothing", async () => {
  for (const game of ["battlewords", "number8"]) {
    const { asked } = await openInOneRound(`/${game}`);
    expect(asked.filter((path) => path.startsWith("/api/"))).toEqual([]);
  }
});

test("the first round and the first paint follow the player's settings", async () => {
  const rules = {
    mode: "classic",
    spacer: 1,
    difficulty: "normal",
    crossword: false,
    practice: false,
  };
  const settings = {
    language: "es",
    "battlewords:theme": "day",
    "battlewords:variant": { ...rules, list: "fourth_grade" },
  };
  const { page, early } = await openInOneRound("/battlewords", (device) =>
    device.addInitScript((settings) => {
      if (location.protocol === "about:") return;
      for (const [name, value] of Object.entries(settings)) {
        localStorage.setItem(`rumpus:${name}`, JSON.stringify({ format: 1, value }));
      }
    }, settings),
  );
  await page.getByRole("gridcell").first().waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("es");
  expect(early).toContainEqual(expect.stringContaining("fourth_grade"));
  expect(await page.locator("#first-paint > *").getAttribute("data-theme")).toBe("day");
});

test.each([
  ["/", "den"],
  ["/number-warmer", "warmer"],
  ["/battlewords", "ocean"],
  ["/number8", "clouds"],
])("%s paints with no file but the page, and says nothing", async (path, picture) => {
  const before = (device) => device.route("/assets/**", () => {});
  const page = await site.open(path, { before, waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]);
  expect(await page.locator(`[aria-hidden="true"] > .paint-${picture}`).isVisible()).toBe(true);
});

test("the page stays small, since all that its inline script imports is in it", () => {
  const most = 2000 + 2000 * SERVED_GAMES.length;
  expect(brotliCompressSync(builtPage()).length).toBeLessThan(most);
});

test("a game's extras follow by themselves", async () => {
  const page = await site.open("/number-warmer");
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("/extras-")),
  );
  expect(await page.getByRole("textbox", { name: "Your name" }).isVisible()).toBe(true);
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
  expect(tiny).toEqual([]);
});

test.each([
  ["first script", "/assets/index-*.js"],
  ["shared text", "/assets/*.catalogue-*.js"],
])("a page whose %s fails to download offers a reload", async (_, pattern) => {
  const page = await openInFrench("/battlewords?seed=otter#kept", async (device) => {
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

test("a pupil's pages come without the editor or the teacher's", async () => {
  const { early } = await openInOneRound("/battlewords/class/join/ABCDEF");
  expect(early.filter((path) => /\/(teacher|own-lists|editing)[-_]/.test(path))).toEqual([]);
});

test.each(["/battlewords/teach", "/battlewords/class/join/ABCDEF"])(
  "%s opens with one script of its own, and without the extras",
  async (address) => {
    const { early } = await openInOneRound(address);
    const own = early.filter((path) => /battlewords\/(?!play-)[\w-]+\.js$/.test(path));
    expect(own).toEqual([expect.stringMatching(/\/(teach|join)-/)]);
  },
);

test("every script that holds a game's code is in that game's folder", () => {
  const outside = [...new Bun.Glob("dist/assets/*.js").scanSync()];
  const importsGame = (file) => /from ?"\.\/[\w-]+\/play-/.test(readFileSync(file, "utf8"));
  expect(outside.filter((file) => importsGame(file) || file.includes("worker"))).toEqual([]);
});
