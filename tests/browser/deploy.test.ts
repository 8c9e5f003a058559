import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { history, playSparky, takeTurn, whoseTurn } from "#tests/support/number-warmer-pages.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";

const site = realSite(() => startRumpus({ env: { ...process.env, RUMPUS_GAME: "Number Warmer" } }));

/** Counts the page's loads, and gives a way to make the server claim another release. */
function watch(page) {
  const tab = {
    loads: 0,
    deploy: () => page.route("/release.json", (route) => route.fulfill({ json: { script: "/b" } })),
  };
  page.on("domcontentloaded", () => tab.loads++);
  return tab;
}

test("a tab whose socket comes back to another release reloads once, and keeps its game", async () => {
  const page = await site.open("/");
  const tab = watch(page);
  await playSparky(page, { tricky: true });
  await takeTurn([page]);
  await whoseTurn([page]);
  const before = await history(page);

  // The reload gets the old release again, as it may from one of two servers.
  await site.server.kill("SIGTERM");
  await tab.deploy();
  const askedAgain = page
    .waitForEvent("domcontentloaded")
    .then(() => page.waitForResponse("/release.json"));
  await site.server.relaunch();
  await askedAgain;
  await expect.poll(() => history(page)).toEqual(before);
  await takeTurn([page]);
  expect(tab.loads).toBe(1);
});

test("a tab whose code is gone reloads by itself", async () => {
  const page = await site.open("/release.json");
  const tab = watch(page);
  await tab.deploy();
  await page.route("/assets/NumberWarmer-*.js", (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.goto("/", { waitUntil: "commit" });
  await page.getByRole("textbox", { name: "Your name" }).waitFor();
  expect(tab.loads).toBe(2);
});
