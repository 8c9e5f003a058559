import { expect, test } from "vitest";
import { choose, giveUp, revealOne } from "#tests/support/battlewords-pages.ts";
import { button, realSite } from "#tests/support/browser.ts";
import { importFile, openYourData, storedKeys } from "#tests/support/record-pages.ts";

const site = realSite();

test("a deletion reaches every tab, and an export brings it all back, though not into full storage", async () => {
  const other = await site.open("/battlewords");
  await revealOne(other);
  await giveUp(other);
  const page = await other.context().newPage();
  await page.goto("/battlewords");
  await button(page, "See board").click();
  await openYourData(page);
  await button(page, "Delete").click();
  const download = page.waitForEvent("download");
  await button(page, "Export first").click();
  const file = await (await download).path();

  const reloaded = other.waitForEvent("load");
  await button(page, "Delete everything").click();
  await reloaded;
  // It showed the finished game, which it would have put back in the record.
  await button(other, "Give up").waitFor();
  expect(await storedKeys(other, ":result:")).toEqual([]);
  await page.close();

  await openYourData(other);
  await other.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await importFile(other, file);
  await other.getByText("This browser has no room for all of it.").waitFor();
  await other.evaluate(() => localStorage.removeItem("filler"));
  expect(await importFile(other, file)).toContain("1 result");
  await other.getByText("Imported.").waitFor();
  await other.keyboard.press("Escape");
  await other.keyboard.press("Escape");
  await choose(other, "Record");
  expect(await other.getByRole("list", { name: "Top 100" }).textContent()).toContain("Anonymous");
});
