import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { pino } from "pino";
import { beforeEach, expect, test } from "vitest";
import { makeDaily } from "#games/battlewords/server/dailies.ts";
import { lexiconOf } from "#games/battlewords/server/lexicons.ts";
import { startServer } from "#server/server.ts";
import { openClassChallenge, wordsRead } from "#tests/support/battlewords/lists.ts";
import {
  choose,
  giveUp,
  guess,
  revealed,
  revealOne,
  tile,
} from "#tests/support/battlewords/pages.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  realSite,
} from "#tests/support/browser.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const SECRET = "a secret that only this test file knows";

let now;
beforeEach(() => {
  now = undefined;
});

/** In this process, so that the tests can set its clock. */
const site = realSite(async () => {
  const data = scratchFolder();
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    data,
    site: resolve("dist"),
    games: SERVED_GAMES,
    env: { RUMPUS_SECRET: SECRET },
    log: pino({ level: "error" }),
    now: () => now ?? Date.now(),
    steadyTime: () => ({ clock: "test", millis: now ?? Date.now() }),
  });
  async function stop() {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
  return { url: `http://127.0.0.1:${server.port}`, stop };
});

async function setClocks(device, time) {
  now = Date.parse(time);
  await device.clock.setFixedTime(now);
}

const openAt = (path, timezoneId, time, more = {}) =>
  site.open(path, { timezoneId, before: (device) => setClocks(device, time), ...more });

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();
const dailyLink = (page) => page.getByRole("link", { name: "Daily puzzle", exact: true });
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
const firstWord = (date) =>
  makeDaily(SECRET, date, lexiconOf("classic")).places.find(({ text }) => text.length === 4);

async function begin(page, date) {
  await page.locator(`time[datetime="${date}"]`).waitFor();
  await tile(page, firstWord(date)).tap();
  await page.getByText("Hit!").waitFor();
}

/** Names the four-letter word that `begin` found, for 7 points, and leaves the rest. */
async function finish(page, date) {
  await guess(page, firstWord(date).text);
  await tile(page, firstWord(date))
    .and(page.getByLabel(/solved/))
    .waitFor();
  await giveUp(page);
  await page.getByRole("table", { name: "Leaderboard" }).waitFor();
}

test("the daily needs the server, and a game that spans midnight counts for its date, on a 23-hour day", async () => {
  const page = await openAt("/battlewords", "America/New_York", "2026-03-07T23:58-05:00");
  await page.route("**/api/**", (route) => route.abort());
  await dailyLink(page).tap();
  await page.getByRole("alert").getByText("This needs the server").waitFor();
  await button(page, "Play a normal game").tap();
  await revealOne(page);
  await page.unrouteAll();

  await dailyLink(page).tap();
  await begin(page, "2026-03-07");
  await expectNoScrolling(page);
  await setClocks(page, "2026-03-08T00:01-05:00");
  await page.reload();
  await finish(page, "2026-03-07");
  expect(await figure(page, "Streak")).toBe("1");
  expect(await figure(page, "Next puzzle")).toBe("22:59:00");

  await page.getByRole("textbox", { name: "Your name" }).fill("Maya");
  await button(page, "Add my name").tap();
  await page.getByRole("row", { name: /^1 Maya You 7 3:00/ }).waitFor();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Archive" }).last().tap();
  await page.setViewportSize({ width: 320, height: 568 });
  const date = page.getByRole("radio", { name: "Saturday, March 7: 7 points" });
  await date.tap();
  expect((await date.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await page.getByRole("rowheader", { name: "Maya" }).waitFor();
  await expectAccessible(page);
});

test("a daily played with its words known keeps the streak, says why it is unranked, and has no row", async () => {
  const date = "2026-05-05";
  const page = await openAt("/battlewords/daily", "UTC", `${date}T12:00Z`);
  await begin(page, date);
  for (const word of makeDaily(SECRET, date, lexiconOf("classic")).places) {
    await guess(page, word.text);
    await tile(page, word)
      .and(page.getByLabel(/solved/))
      .waitFor();
  }
  const told = page.getByRole("dialog").getByText(/^Unranked: guesses this lucky/);
  await told.waitFor();
  await page.reload();
  await told.waitFor();
  expect(await figure(page, "Streak")).toBe("1");
  expect(await page.getByText("Your rank").count()).toBe(0);
  await expectAccessible(page);
});

test("a streak survives flying east over a date, and an untouched board follows midnight", async () => {
  const west = await openAt("/battlewords/daily", "Pacific/Pago_Pago", "2026-06-01T21:00-11:00");
  await begin(west, "2026-06-01");
  await finish(west, "2026-06-01");
  const storageState = await west.context().storageState();

  const east = await openAt("/battlewords/daily", "Pacific/Kiritimati", "2026-06-02T23:59+14:00", {
    storageState,
  });
  await east.getByText("No. 153").waitFor();
  await setClocks(east, "2026-06-03T00:01+14:00");
  await begin(east, "2026-06-03");
  await finish(east, "2026-06-03");
  expect(await figure(east, "Streak")).toBe("2");
  await button(east, "Normal game").tap();
  expect(await dailyLink(east).getAttribute("title")).toBe("Today’s is done");
});

test("a shared game is played in another browser, through a reload, to a named row", async () => {
  const maker = await site.open("/battlewords");
  const asked = [];
  maker.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await revealOne(maker);
  const words = await giveUp(maker);
  await button(maker, "Generate Share Link").click();
  await dialog(maker, "Challenge a friend").getByText(words[0]).waitFor();
  expect(asked).toEqual([]);
  await button(maker, "Send and get link").click();
  const id = new URL(await linkIn(maker)).searchParams.get("game_id");

  const friend = await site.open(`/?game_id=${id}).`);
  await friend.getByText(`Game ID ${id}`).waitFor();
  await friend.getByText("Beat 0 points in").waitFor();
  await revealOne(friend);
  await expectNoScrolling(friend);
  await expectAccessible(friend);
  await friend.goto("/");
  await friend.getByRole("link", { name: `Challenge: ${id}` }).click();
  await friend.reload();
  await revealed(friend).waitFor();
  expect(await giveUp(friend)).toEqual(words);
  await friend.getByLabel("Your name").fill(" Ada ");
  await button(friend, "Add my name").click();
  await friend.getByText("On the leaderboard as Ada").waitFor();
  await button(friend.getByRole("dialog"), "Leaderboard").click();
  await dialog(friend, "Leaderboard")
    .getByRole("row", { name: /Ada.*You/ })
    .waitFor();
  await expectAccessible(friend);
});

const WORDS = ["SEED", "ROOT", "STEM", "PETAL", "SPORE", "BLOOM", "POLLEN", "NECTAR", "SPROUT"];
const TABLE = readFileSync(resolve("tests/cases/word-lists/spreadsheet.csv"), "utf8");

const upload = (page, name, buffer) =>
  page.getByLabel("Upload").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a teacher's upload reaches a pupil as a list and as a class challenge, whose result comes back", async () => {
  const teacher = await site.open("/battlewords", DESKTOP);
  const read = teacher.getByRole("region", { name: "What was read" });
  await choose(teacher, "Own lists");
  await button(teacher, "New list").click();
  const long = WORDS.map((word) => `${word} - ${"a part ".repeat(600)}`).join("\n");
  await Promise.all([
    teacher.waitForEvent("worker"),
    upload(teacher, "long.txt", Buffer.from(long)),
  ]);
  await read.getByRole("heading", { name: "9 words" }).waitFor();

  // As Excel saves "Unicode Text", which only a real browser's reader can show to work.
  await upload(teacher, "week.txt", Buffer.from(TABLE, "utf16le"));
  await button(teacher, "Replace").click();
  await read.getByText("a part a part").first().waitFor({ state: "detached" });
  await expect.poll(() => wordsRead(teacher)).toEqual(WORDS);
  await expectAccessible(teacher);
  await button(teacher, "Share").click();

  const pupil = await site.open(await linkIn(teacher));
  const invitation = dialog(pupil, "A word list for you");
  await invitation.getByText("Week 12 vocabulary").waitFor();
  await button(invitation, "Play").click();
  await pupil.waitForURL(({ hash }) => hash === "");
  await revealOne(pupil);
  await giveUp(pupil);
  await pupil.keyboard.press("Escape");
  await choose(pupil, "My words");
  const missed = dialog(pupil, "My words").getByRole("listitem").locator("b");
  await expect.poll(() => missed.count()).toBe(6);
  expect(WORDS).toEqual(expect.arrayContaining(await missed.allTextContents()));
  await expectAccessible(pupil);

  const six = ["ROOT", "SEED", "BLOOM", "PETAL", "NECTAR", "POLLEN"];
  await openClassChallenge(teacher, "Week 12", six);
  await pupil.goto(await linkIn(teacher));
  await pupil.getByLabel("Your name").fill("Grace");
  await button(pupil, "Start").click();
  await revealOne(pupil);
  expect(await giveUp(pupil)).toEqual(six.toSorted());

  // Coming back to the tab reads the results at once, which spares the test the wait.
  await teacher.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await teacher.getByRole("row", { name: /Grace/ }).waitFor();
  await expectAccessible(teacher);
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "Export CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\ufeffRank,.*\r\n1,Grace,/);
  await button(teacher, "Remove the row of Grace").click();
  await button(teacher.getByRole("dialog"), "Remove").click();
  await teacher.getByText("No scores here yet.").waitFor();
});
