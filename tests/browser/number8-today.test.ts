import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { playTurn } from "#tests/support/number8/pages.ts";

const site = realSite();

/** A date whose round is short. */
const NOON = new Date("2026-12-31T12:00Z");

test("today's deal is one tap from the home page, which then says that it is done", async () => {
  const page = await site.open("/", {
    timezoneId: "UTC",
    before: (device) => device.clock.setSystemTime(NOON),
  });
  await page.evaluate(() => {
    localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
  });
  await page.getByRole("link", { name: "Today’s deal Play" }).tap();
  await button(page, /^Par (Out|Down|Stuck)/).waitFor();
  await expectNoScrolling(page);
  await expectAccessible(page);

  const week = page.getByRole("list", { name: "The past seven days" });
  const ownTurn = page.getByRole("button", { name: "Draw a card", disabled: false });
  const isOver = async () => {
    await week.or(ownTurn).waitFor();
    return week.isVisible();
  };
  while (!(await isOver())) await playTurn(page);
  await expectAccessible(page);

  await page.reload();
  expect(await week.getByRole("img").last().getAttribute("aria-label")).not.toBe("Not played");
  await button(page, "Main Menu").tap();
  await button(page, "Today’s deal Done").waitFor();
  await page.goto("/");
  await page.getByRole("link", { name: "Today’s deal Done" }).waitFor();
  await expectNoScrolling(page);
});
