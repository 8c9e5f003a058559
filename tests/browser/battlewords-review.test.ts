import { expect, test } from "vitest";
import { giveUp, guess, revealOne, tile } from "#tests/support/battlewords/pages.ts";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";

const site = realSite();

const reviewIn = (page) => page.getByRole("dialog", { name: "Review" });
const par = (page) => page.getByText(/^Par \d+$/);

test("par arrives without moving the ending, and the review steps through a solo game", async () => {
  const asked = [];
  const { promise: released, resolve: release } = Promise.withResolvers();
  const page = await site.open("/battlewords?seed=abc&v=1", {
    async before(device) {
      device.on("request", (request) => asked.push(request.url()));
      await device.route(/battlewords\/worker-/, (route) => released.then(() => route.continue()));
    },
  });
  await tile(page, { row: 10, col: 6 }).tap();
  await page.getByText("Hit!").waitFor();
  await guess(page, "poll");
  await page.getByLabel("G11, letter P, solved").waitFor();
  expect(asked.filter((url) => /battlewords\/(worker|review)-/.test(url))).toEqual([]);

  await giveUp(page);
  const open = button(page, "Review");
  await open.click({ trial: true });
  const box = await open.boundingBox();
  release();
  await par(page).waitFor();
  expect(await open.boundingBox()).toEqual(box);
  expect(box.y + box.height).toBeLessThan((await button(page, "New game").boundingBox()).y);

  await open.tap();
  await page.getByText("You found 1 of the 6 words, for 7 points.").waitFor();
  await expectAccessible(page);
  await button(page, "A lucky guess POLL").tap();
  await page.getByText("A long shot, and it came off!").waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("heading", { name: "Letter P at G11" }).waitFor();
  await expectAccessible(page);

  await page.goBack();
  await reviewIn(page).waitFor({ state: "detached" });
  expect(await open.evaluate((element) => element === document.activeElement)).toBe(true);
});

test("the daily has par and a review, also after a reload", async () => {
  const page = await site.open("/battlewords/daily");
  await revealOne(page);
  await giveUp(page);
  const first = await par(page).textContent();
  await page.reload();
  expect(await par(page).textContent()).toBe(first);
  await button(page, "Review").tap();
  await reviewIn(page).getByRole("row").nth(6).waitFor();
});
