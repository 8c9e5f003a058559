import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import { history, playSparky, takeTurn, whoseTurn } from "#tests/support/number-warmer/pages.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";

const site = realSite(() => startRumpus({ env: { ...process.env, RUMPUS_GAME: "Number Warmer" } }));

/** Makes the server claim another release. Gives the page's loads and checks from then on. */
async function deploy(pageOrDevice) {
  const steps = [];
  pageOrDevice.on("request", (request) => request.isNavigationRequest() && steps.push("load"));
  await pageOrDevice.route("/release.json", async (route) => {
    steps.push("check");
    await route.fulfill({ json: { script: "/assets/next.js" } });
  });
  return steps;
}

test("a tab whose socket comes back to another release reloads once, and keeps its game", async () => {
  const page = await site.open("/");
  await playSparky(page);
  await takeTurn([page]);
  await whoseTurn([page]);
  const before = await history(page);

  await site.server.kill("SIGTERM");
  const steps = await deploy(page);
  await site.server.relaunch();
  // The reload gets the old release again, as it may from one of two servers.
  await expect.poll(() => steps.slice(-2)).toEqual(["load", "check"]);
  await expect.poll(() => history(page)).toEqual(before);
  await takeTurn([page]);
  expect(steps.filter((step) => step === "load")).toHaveLength(1);
});

test("a tab whose code is gone reloads by itself", async () => {
  let steps;
  const page = await site.open("/", {
    async before(device) {
      steps = await deploy(device);
      await device.route("/assets/number-warmer/play-*.js", (route) =>
        steps.includes("check") ? route.continue() : route.fulfill({ status: 404 }),
      );
    },
  });
  await page.getByRole("textbox", { name: "Your name" }).waitFor();
  expect(steps.filter((step) => step === "load")).toHaveLength(2);
});
