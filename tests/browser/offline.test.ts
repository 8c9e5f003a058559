import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { button, launchOptions, PHONE } from "#tests/support/browser.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";

const keptPaths = (page) =>
  page.evaluate(async () =>
    (await (await caches.open("rumpus")).keys()).map(({ url }) => new URL(url).pathname),
  );
const cellNames = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test("BattleWords installs, and plays on with no server", async () => {
  const { site, games } = JSON.parse(readFileSync("dist/offline.json", "utf8"));
  const server = await startRumpus();
  // Installing needs a real profile, and loopback counts as secure.
  const options = { ...launchOptions(), ...PHONE, reducedMotion: "reduce" };
  const device = await chromium.launchPersistentContext("", options);
  onTestFinished(() => Promise.all([device.close(), server.stop()]));
  const page = await device.newPage();
  await page.goto(`${server.url}/battlewords`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await device.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

  // Before any tap, what the first visit fetched is kept.
  await page.getByRole("gridcell").first().waitFor();
  await expect
    .poll(() => keptPaths(page))
    .toEqual(expect.arrayContaining(["/", site[0], expect.stringMatching(/classic-.*txt$/)]));

  await page.evaluate(async () =>
    (await caches.open("rumpus")).put("/assets/old.js", new Response()),
  );
  const untouched = await cellNames(page);
  await page.getByRole("gridcell").first().click();
  await expect.poll(() => cellNames(page)).not.toEqual(untouched);
  const board = await cellNames(page);
  // Clearing out the last release is the final step.
  await expect.poll(() => keptPaths(page)).not.toContain("/assets/old.js");

  const own = [...site, ...games.battlewords];
  const kept = (await keptPaths(page)).filter((path) => path.startsWith("/assets/"));
  expect(kept.filter((path) => !own.includes(path))).toEqual([]);
  expect(kept.filter((path) => /fourth_grade|wordlist|spanish|french/.test(path))).toEqual([]);

  await server.kill("SIGKILL");
  await session.send("Network.clearBrowserCache");
  await page.reload();
  await expect.poll(() => cellNames(page)).toEqual(board);
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await page.getByRole("dialog").getByRole("list", { name: "Words" }).waitFor();
  await button(page.getByRole("dialog"), "New game").click();
  await button(page, "Give up").waitFor();
  expect(await cellNames(page)).not.toEqual(board);

  // The shelf says what will not run, in a language that was never used while the server was up.
  await page.goto(server.url);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Français" }).click();
  await page.getByText("Le serveur est injoignable.").waitFor();
  await expect
    .poll(() => page.locator("nav small").allInnerTexts())
    .toEqual(["A besoin du serveur", expect.stringMatching(/^1/), "Pas encore téléchargé"]);
});
