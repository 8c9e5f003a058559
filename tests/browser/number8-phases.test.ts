import { expect, test } from "vitest";
import { phase, position } from "#games/number8/testing/position.ts";
import { button, expectAccessible, PHONE, realSite } from "#tests/support/browser.ts";
import { handOf, resume } from "#tests/support/number8/pages.ts";

const site = realSite();

test("a list made on one phone is played on another, from its link", async () => {
  const maker = await site.open("/number8");
  await button(maker, "Play Online").click();
  await button(maker, /Change phases/).click();
  await maker.getByRole("radio", { name: /^Quick game/ }).check();
  await button(maker, "Make your own").click();
  await button(maker, "Add a colour group").click();
  await button(maker, "Move phase 1 later").press("Enter");
  await maker.keyboard.press("Shift+Tab");
  await maker.keyboard.press("Enter");
  await expectAccessible(maker);
  await button(maker, "Save and use").click();
  await button(maker, "Share").click();
  const link = await maker.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/\/number8#phases=1-s3s3c3-r4s3-s5r3-x\w{4}$/);

  const friend = await site.open(`${link}).`);
  await button(friend, "Use these phases").click();
  await button(friend, "Single Player").click();
  await button(friend, "Deal!").click();
  await button(friend, /^3 of one colour: you have/).waitFor();
});

test("thirteen cards, five groups and an event fit a phone", async () => {
  const start = position({
    hands: ["R1 G1 B1 Y2 R2 G2 B2 Y1 W S B7 Y8 B12", "Y3", "Y4"],
    laid: [[], ["set R9 G9", "run B3 B4", "colour Y5 Y9", "set R4 G4", "run W R10 G11"]],
    phases: [phase("s2 r2 c2 s2 r3"), phase("s3")],
    twist: "meltdown",
    drawn: true,
  });
  const page = await resume(site, start);
  await expectAccessible(page);
  await page.getByRole("dialog", { name: "Meltdown" }).getByRole("alert").tap();
  await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toMatch("Meltdown");

  expect(await handOf(page).count()).toBe(13);
  const astray = await page.getByRole("button").evaluateAll(
    (buttons, edge) =>
      buttons.flatMap((each) => {
        const { left, right } = each.getBoundingClientRect();
        return left < 0 || right > edge ? [each.ariaLabel] : [];
      }),
    PHONE.viewport.width,
  );
  expect(astray).toEqual([]);
});
