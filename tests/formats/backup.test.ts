// The sample beside this file is frozen. A new format gets a new sample; this must still import.
import { join } from "node:path";
import { expect, test } from "vitest";
import { choose } from "#tests/support/battlewords/pages.ts";
import { button, realSite } from "#tests/support/browser.ts";
import { importFile, openYourData } from "#tests/support/record-pages.ts";

const site = realSite();

test("format 1: a backup of all three games imports, with BattleWords' results and its game", async () => {
  const page = await site.open("/battlewords");
  await openYourData(page);
  expect(await importFile(page, join(import.meta.dirname, "backup-1.json"))).toEqual([
    "6 results",
    "6 words to practice",
    "1 list",
    "2 saved games",
    "2 online seats",
    expect.stringMatching(/^\d settings$/),
    "Your name",
    "2 unreadable items",
  ]);
  await page.getByText("Imported.").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await choose(page, "Record");
  const best = page.getByRole("list", { name: "Top 100" }).getByRole("listitem").first();
  expect(await best.textContent()).toMatch(
    /Ben .*Own list: Week 3 Too Easy: one guess per letter found Hard Crossword Seed.*43 points 3:12/,
  );

  await button(page, "Close").click();
  await expect
    .poll(() => page.getByRole("textbox", { name: "Your guess" }).inputValue())
    .toBe("SEA");
});

test("format 1: the imported name and saved games show at once", async () => {
  const page = await site.open("/");
  await openYourData(page);
  await importFile(page, join(import.meta.dirname, "backup-1.json"));
  await page.getByText("Imported. It is all here now.").waitFor();
  await page.keyboard.press("Escape");
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ann");
  await page.keyboard.press("Escape");
  const carryOn = page.getByRole("region", { name: "Carry on playing" });
  for (const name of ["BattleWords", "Number 8"])
    await carryOn.getByRole("link", { name }).waitFor();
});

test("format 2: a backup imports, and its key is offered to the server", async () => {
  const page = await site.open("/");
  await openYourData(page);
  const offered = page.waitForRequest("**/api/link/preview-key");
  expect(await importFile(page, join(import.meta.dirname, "backup-2.json"))).toEqual(
    expect.arrayContaining(["1 saved game", "Your name"]),
  );
  expect((await offered).postDataJSON()).toEqual({ key: "AUQUX8ujdfE6n4Ofmgb28bIrjRy9M9KC" });
  await page.getByText(/^Imported, but not all.*from another server/s).waitFor();
});
