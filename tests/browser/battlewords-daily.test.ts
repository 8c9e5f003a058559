import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { pino } from "pino";
import { expect, test } from "vitest";
import { indexOf } from "#games/battlewords/rules/board.ts";
import { makeDaily } from "#games/battlewords/server/dailies.ts";
import { lexiconOf } from "#games/battlewords/server/lists.ts";
import { startServer } from "#server/server.ts";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const SECRET = "a secret that only this test file knows";

let now = 0;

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
    now: () => now,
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

const dailyLink = (page) => page.getByRole("link", { name: "Daily puzzle", exact: true });
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
const firstWord = (date) =>
  makeDaily(SECRET, date, lexiconOf("classic")).places.find(({ text }) => text.length === 4);

async function begin(page, date) {
  await page.locator(`time[datetime="${date}"]`).waitFor();
  await page
    .getByRole("gridcell")
    .nth(indexOf(firstWord(date)))
    .tap();
  await page.getByText("Hit!").waitFor();
}

/** Names the four-letter word that `begin` found, for 7 points, and leaves the rest. */
async function finish(page, date) {
  const box = page.getByRole("textbox", { name: "Your guess" });
  await box.fill(firstWord(date).text);
  await box.press("Enter");
  await page
    .getByRole("gridcell", { name: /solved/ })
    .first()
    .waitFor();
  await button(page, "Give up").tap();
  await button(page.getByRole("dialog"), "Give up").tap();
  await page.getByRole("table", { name: "Leaderboard" }).waitFor();
}

test("a game begun before midnight and ended after it counts for its date, on a 23-hour day", async () => {
  const page = await openAt("/battlewords", "America/New_York", "2026-03-07T23:58-05:00");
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
  await page.getByRole("radio", { name: "Saturday, March 7: 7 points" }).tap();
  await page.getByRole("rowheader", { name: "Maya" }).waitFor();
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
  await east.getByText("Jun 2, 2026").waitFor();
  await setClocks(east, "2026-06-03T00:01+14:00");
  await begin(east, "2026-06-03");
  await finish(east, "2026-06-03");
  expect(await figure(east, "Streak")).toBe("2");
  await button(east, "Normal game").tap();
  expect(await dailyLink(east).getAttribute("title")).toBe("Today’s is done");
});

test("without the server the daily says so, and the solo game still plays", async () => {
  const page = await openAt("/battlewords", "Europe/London", "2026-06-10T12:00+01:00");
  await page.route("**/api/**", (route) => route.abort());
  await dailyLink(page).tap();
  await page.getByRole("alert").getByText("This needs the server").waitFor();
  await button(page, "Play a normal game").tap();
  await page.getByRole("gridcell", { name: /^A1, hidden/ }).tap();
  await page.getByRole("gridcell", { name: /^A1, (water|letter)/ }).waitFor();
});
