import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";

const site = realSite();

test("on a phone in French, the map is drawn from one file, and Back closes a stop's card", async () => {
  const sheets = new Set();
  const page = await site.open("/number8/tour", {
    locale: "fr-FR",
    before: (device) =>
      device.on("request", (request) => {
        if (/\/tour-[^/]+\.svg/.test(request.url())) sheets.add(request.url().split("#")[0]);
      }),
  });
  const first = button(page, /^Étape 1\s:/);
  await expect
    .poll(() => first.locator("use").evaluate((use) => use.getBBox().width))
    .toBeGreaterThan(0);
  expect(sheets.size).toBe(1);
  const { y, height } = await first.boundingBox();
  expect(y > 0 && y + height < page.viewportSize().height).toBe(true);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await button(page, /^Étape 24\s:/).click();
  const card = page.getByRole("dialog", { name: "La centrale nucléaire" });
  await card.getByText(/^Franchis encore 22 étapes/).waitFor();
  await expectAccessible(page);
  await page.evaluate(() => history.back());
  await card.waitFor({ state: "detached" });
  await button(page, "Jouer l’étape 1").waitFor();
});
