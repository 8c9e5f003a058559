// The sample beside this file is frozen. A new format gets a new sample; this must still open.
import { expect, test } from "vitest";
import { realSite } from "#tests/support/browser.ts";
import sample from "./battlewords-daily-1.json";

const site = realSite();

test("format 1: the daily's records open, with their scores and their streak", async () => {
  const page = await site.open("/icon.svg", { timezoneId: "America/New_York" });
  await page.evaluate((stored) => void Object.assign(localStorage, stored), sample);
  await page.clock.setFixedTime("2026-06-09T18:00Z");
  await page.goto("/battlewords/daily/archive");
  for (const name of [
    "Monday, June 1: 42 points",
    "Tuesday, June 2: 15 points",
    "Wednesday, June 3: 21 points, not in a streak",
    "Tuesday, June 9: Not finished",
  ]) {
    await page.getByRole("radio", { name, exact: true }).waitFor();
  }
  expect(await page.locator('dt:text-is("Best streak") + dd').textContent()).toBe("2");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(sample);
});
