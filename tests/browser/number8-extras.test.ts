import { expect, test } from "vitest";
import { position } from "#games/number8/testing/position.ts";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { resume } from "#tests/support/number8/pages.ts";

const site = realSite();
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

test("a hint works by keyboard, and fits the smallest phone beside Undo", async () => {
  const hands = ["R1 G1 B1 R2 G2 B2 Y4 Y12 G12", "B7 B8"];
  const laid = [[], ["set R4 G4 B4", "set R6 G6 B6"]];
  const page = await resume(site, position({ hands, laid, drawn: true }), SMALL_PHONE);
  await button(page, "Lay down").press("Enter");
  await button(page, "Lay these down").press("Enter");
  await button(page, "Undo").waitFor();
  await button(page, "Hint").press("Enter");
  await button(page, "yellow 4, can hit, suggested").waitFor();
  const sentence = page.getByRole("status");
  expect(await sentence.textContent()).toMatch(/^Hit with the yellow 4, /);
  expect(await page.locator(":focus").textContent()).toBe("Hint");

  for (const name of ["Sort by colour", "Hint", "Undo", "Discard"]) {
    const { x, width, height } = await button(page, name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(x + width).toBeLessThanOrEqual(320);
  }
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test("a game won with two tabs open, and then reloaded, counts once", async () => {
  const hands = ["R1 G1 B1 Y1 W R2 G3 B4 R9", "B7"];
  const page = await resume(site, position({ hands, completed: [7], drawn: true }));
  const other = await page.context().newPage();
  await other.goto("/number8");
  await button(other, "Lay down").press("Enter");
  await button(other, "Lay these down").press("Enter");
  for (const tab of [page, other]) await tab.getByText(/One for the Fridge/).waitFor();

  await page.reload();
  await button(page, "Main Menu").click();
  await button(page, "Record").press("Enter");
  await expect
    .poll(() => page.getByRole("list", { name: "Totals" }).getByRole("listitem").allTextContents())
    .toEqual(["1 game", "1 win", "1 round", "100% laid down", "0% went out"]);
});

test("an iPhone's options scroll without squeezing the long hint about silent mode", async () => {
  const before = (device) =>
    device.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
  const page = await site.open("/number8", { userAgent: "iPhone", locale: "es", before });
  await button(page, "Opciones").click();
  await page.getByRole("radio", { name: "Halloween" }).waitFor();
  const toggle = page.locator("label", { hasText: "Sonar en modo silencio" });
  expect(await toggle.evaluate((label) => label.scrollHeight - label.clientHeight)).toBe(0);
});
