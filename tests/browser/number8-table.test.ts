import { expect, test } from "vitest";
import { passTurn, position } from "#games/number8/testing/position.ts";
import { crowdedTable } from "#games/number8/testing/room.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  realSite,
} from "#tests/support/browser.ts";
import { handOf, labels, resume } from "#tests/support/number8-pages.ts";

const site = realSite();
const MOVING = { reducedMotion: "no-preference" };

async function middleOf(part) {
  await part.click({ trial: true });
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function byMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await settled(page);
  await page.mouse.up();
}

async function byFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const part of [0.3, 0.6, 0.9, 1]) {
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  }
  await settled(page);
  await touch("touchEnd");
}

/** As a person does, sees the table answer before letting go. */
const settled = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

const landed = (page) => expect.poll(() => page.locator("img[data-kind]").count()).toBe(0);

test.for([
  ["a finger", PHONE, byFinger],
  ["a mouse", DESKTOP, byMouse],
])("%s drags a whole turn, and the hand's order outlasts a reload", async ([, device, by]) => {
  const start = position({ hands: ["R1 G7 R9", "B1 B12"], laid: [["set G5 B5 Y5"]], deck: "R5" });
  const page = await resume(site, start, { ...device, ...MOVING });
  const hand = () => expect.poll(() => labels(handOf(page)));
  async function drag(from, to) {
    await landed(page);
    await by(page, await middleOf(button(page, from)), await middleOf(button(page, to)));
  }

  await drag("red 9", "red 1");
  await hand().toEqual(["red 9", "red 1", "green 7"]);
  await drag(/^Draw pile/, "red 1");
  await hand().toEqual(["red 9", "red 1", "green 7", "red 5, can hit"]);
  await drag(/^red 5/, /set of 5s/);
  await hand().toEqual(["red 9", "red 1", "green 7"]);
  await drag("green 7", /^Discard pile/);
  await hand().toEqual(["red 9", "red 1"]);
  await page.reload();
  await hand().toEqual(["red 9", "red 1"]);
});

test.for([5, 18])("a tap that slips %i pixels picks the card, once", async (slip) => {
  const page = await resume(site, position({ hands: ["R1 R9", "B1"], drawn: true }));
  const at = await middleOf(button(page, "red 9"));
  await byFinger(page, at, { x: at.x - slip, y: at.y });
  await settled(page);
  await expect.poll(() => button(page, "red 9").getAttribute("aria-pressed")).toBe("true");
});

test("the keyboard keeps its place as a card moves, and when a question is answered", async () => {
  const page = await resume(
    site,
    position({ hands: ["R1 R5 R9 W", "B1 B12"], drawn: true }),
    DESKTOP,
  );
  const focused = () => expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel));
  await button(page, "red 1").press("Shift+ArrowRight");
  await focused().toBe("red 1");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await button(page, "Discard Wild").press("Enter");
  await button(page, "Discard anyway").press("Enter");
  await expect.poll(() => labels(handOf(page))).toEqual(["red 5", "red 1", "red 9"]);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BUTTON");
});

test("six players fit the smallest phone", async () => {
  const page = await resume(site, crowdedTable(), {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await button(page, "Lay down").click();
  await expectNoScrolling(page);
});

test("the log is accessible", async () => {
  const page = await resume(site, passTurn(passTurn(position({ hands: ["R1", "B1"] }))));
  await button(page, "Log").click();
  await page.getByRole("dialog", { name: "Taken and thrown" }).waitFor();
  await expectAccessible(page);
});
