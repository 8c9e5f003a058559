import { expect, test } from "vitest";
import { expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";

const site = realSite();

test("the three games are on the shelf, within a phone's first screen", async () => {
  const page = await site.open("/");
  const boxes = page.getByRole("navigation", { name: "Games" }).getByRole("heading");
  await expect
    .poll(() => boxes.allInnerTexts())
    .toEqual(["Number Warmer", "BattleWords", "Number 8"]);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test("a game that fails to download says so, and Back leads home", async () => {
  const page = await site.open("/");
  const box = page.getByRole("link", { name: /BattleWords/ });
  await box.waitFor();
  await page.context().setOffline(true);
  await box.click();
  await page.getByRole("heading", { name: "This screen did not load" }).waitFor();
  await page.goBack();
  await expect.poll(() => page.getByRole("heading", { level: 1 }).innerText()).toBe("Rumpus");
});

test("an unknown address offers a way home", async () => {
  const page = await site.open("/attic");
  await page.getByRole("link", { name: "All games" }).click();
  await expect.poll(() => page.getByRole("heading", { level: 1 }).innerText()).toBe("Rumpus");
});

test("scripts and word lists are sent compressed", async () => {
  const { site: files, games } = await (await fetch(`${site.server.url}/offline.json`)).json();
  const texts = [files[0], games.battlewords.find((file) => /classic.*\.txt$/.test(file))];
  for (const file of texts) {
    for (const encoding of ["br", "gzip"]) {
      const headers = { "accept-encoding": encoding };
      const response = await fetch(site.server.url + file, { headers });
      expect(response.headers.get("content-encoding")).toBe(encoding);
      expect(await response.text()).toBe(await Bun.file(`dist${file}`).text());
    }
  }
});
