// The sample beside this file is frozen. A new format gets a new sample; this must still open.
import { expect, test } from "vitest";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import sample from "./number8-record-1.json";

const site = realSite();

test("format 1: Number 8's record opens, with its figures and badges", async () => {
  const page = await site.open("/icon.svg");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), sample);
  await page.goto("/number8");
  await button(page, "Record").click();
  await expect
    .poll(() => page.getByRole("list", { name: "Totals" }).getByRole("listitem").allTextContents())
    .toEqual(["3 games", "1 win", "23 rounds", "70% laid down", "30% went out"]);
  await page.getByRole("heading", { name: "Badges 6 of 12" }).waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(sample);
});
