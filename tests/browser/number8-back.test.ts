import { expect, test } from "vitest";
import { position } from "#games/number8/testing/position.ts";
import { button, realSite } from "#tests/support/browser.ts";
import { expectBackThroughScreens, handOf, resume } from "#tests/support/number8/pages.ts";

const site = realSite();

const pathOf = (page) => new URL(page.url()).pathname;

async function openFromShelf() {
  const page = await site.open("/");
  await page.getByRole("link", { name: /Number 8/ }).click();
  return page;
}

async function expectBackToShelf(page) {
  await button(page, "Single Player").waitFor();
  await page.goBack();
  await expect.poll(() => pathOf(page)).toBe("/");
}

test("Back closes one dialog or screen at a time, and leaves only from the main menu", async () => {
  const page = await openFromShelf();
  await expectBackThroughScreens(page);
  await expectBackToShelf(page);
});

test("Back leads from an online table to the main menu, and keeps the seat", async () => {
  const page = await openFromShelf();
  await button(page, "Play Online").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(page, "Open a table").click();
  await page.getByRole("heading", { name: "Your table" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Your table" }).waitFor();
  await page.goBack();
  await button(page, "Play Online Seat kept").click();
  await page.getByRole("link", { name: "Back to your table" }).waitFor();
  await page.goBack();
  await expectBackToShelf(page);
});

test("Back leads to the main menu from a seat that this browser does not hold", async () => {
  const page = await site.open("/number8/gone/0");
  await page.getByRole("heading", { name: "No seat here" }).click();
  await page.goBack();
  await button(page, "Single Player").waitFor();
});

test("when downloads fail, a dialog says so and the game goes on", async () => {
  const lastTurn = { hands: ["R1 G1 B1 Y1 W R2 G3 B4 R9", "B7"], completed: [7], drawn: true };
  const before = (device) => device.route("**/{extras,phases}-*.js", (route) => route.abort());
  const page = await resume(site, position(lastTurn), { before });
  // The menu's other screens follow the table unasked, and then nothing more can be downloaded.
  await expect
    .poll(() =>
      page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)),
    )
    .toEqual(
      expect.arrayContaining(
        [/record-.*js$/, /online-.*js$/].map((name) => expect.stringMatching(name)),
      ),
    );
  await page.route(/\.js$/, (route) => route.abort());
  async function expectNotLoaded(name) {
    await button(page, name).click();
    await button(page.getByRole("dialog", { name: "This screen did not load" }), "Close").click();
  }

  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await button(page.getByRole("dialog", { name: "Settings" }), "Close").click();
  await button(page, "Main Menu").click();
  await button(page, "Options").click();
  await button(page.getByRole("dialog", { name: "Settings" }), "Close").click();
  await button(page, "Single Player").click();
  await expectNotLoaded(/Change/);
  for (const [choice, title] of [
    ["Record", "Record"],
    ["Tutorial", "First game"],
    ["Play Online", "Play Online"],
  ]) {
    await page.goBack();
    await button(page, choice).click();
    await page.getByRole("heading", { level: 1, name: title }).waitFor();
  }
  await page.goBack();
  await button(page, /^Continue/).click();
  await expect.poll(() => handOf(page).count()).toBe(9);
  await button(page, "Lay down").click();
  await button(page, "Lay these down").click();
  await expectNotLoaded("Check this game");
  await page.getByRole("heading", { name: "Ann wins!" }).waitFor();

  await page.goBack();
  await button(page, "Show results").waitFor();
});
