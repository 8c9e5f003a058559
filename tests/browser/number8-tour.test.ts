import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { handOf, labels } from "#tests/support/number8/pages.ts";
import { playUntil } from "../../bench/pages/player.ts";

const site = realSite();

test("a stop is played from the main menu to its stars, past Back, the home page and a reload", async () => {
  const page = await site.open("/number8");
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Instant" }).check();
  await button(page, "Close").click();
  await button(page, /^The Tour/).click();
  await button(page, "Play stop 1").click();
  await button(page, "Draw a card").waitFor();
  const dealt = await labels(handOf(page));
  await expectNoScrolling(page);

  await button(page, "Stars: 0 of 3").click();
  await page.getByRole("dialog", { name: "The Couch" }).getByText("Win the game").waitFor();
  await expectAccessible(page);
  await button(page, "Play on").click();
  await page.evaluate(() => history.back());
  await button(page, "Continue stop 1").waitFor();

  await page.goto("/");
  await page.getByRole("link", { name: /The Tour: The Couch/ }).click();
  await button(page, "Draw a card").waitFor();
  expect(await labels(handOf(page))).toEqual(dealt);
  await page.evaluate(playUntil, { goal: "game-over", pause: 0 });

  await page.reload();
  await button(page, "Try again").waitFor();
  await expectAccessible(page);
  const stars = await page.getByRole("img", { name: "Star earned:" }).count();
  await button(page, "Review").click();
  await button(page, "Check this game").click();
  await page.getByText("This game was fair").waitFor();

  await page.goto("/number8/tour");
  await page.getByRole("img", { name: `${stars} of 72 stars` }).waitFor();
});
