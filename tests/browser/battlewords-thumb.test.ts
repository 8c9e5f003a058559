import { expect, test } from "vitest";
import { giveUp, guess, revealOne, tile } from "#tests/support/battlewords/pages.ts";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";

const site = realSite();

const box = (page) => page.getByRole("textbox", { name: "Your guess" });
const told = (page, text) => page.getByRole("status").getByText(text).waitFor();
const isInBox = (page) => box(page).evaluate((input) => input === document.activeElement);

test("a phone's own keyboard stays up while a guess is left, and a slip is asked about", async () => {
  // This seed's board has POLL at G11.
  const page = await site.open("/battlewords?seed=abc");
  await button(page, "Settings").tap();
  await page.getByRole("checkbox", { name: "Letter keys" }).uncheck();
  await page.keyboard.press("Escape");
  expect((await button(page, "Give up").boundingBox()).y).toBeLessThan(44);
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /\/en-[\w-]+\.txt$/.test(name)),
  );

  await tile(page, { row: 10, col: 6 }).tap();
  await told(page, "Hit!");
  await box(page).fill("poll");
  await button(page, "Guess").tap();
  await told(page, "7 points");
  expect(await isInBox(page)).toBe(true);

  await guess(page, "wrod");
  await told(page, "That is not in our dictionary.");
  await expectAccessible(page);
  await button(page, "Guess anyway").tap();
  await told(page, "No WROD here. 9 tries left.");
  await expect.poll(() => isInBox(page)).toBe(false);
});

test("the daily takes taps and a guess at once, before its socket has said anything", async () => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const page = await site.open("/battlewords/daily", {
    before: (device) =>
      device.routeWebSocket(/\/ws$/, (socket) => {
        const server = socket.connectToServer();
        server.onMessage((message) => released.then(() => socket.send(message)));
      }),
  });
  const rings = page.getByRole("gridcell", { name: /hidden, .*ends here/ });
  const sounded = page.locator("[role=gridcell][data-pressed]");
  await rings.nth(0).tap();
  await rings.nth(1).tap();
  await guess(page, "qqqqqqq");
  expect(await sounded.count()).toBe(2);
  expect(await box(page).getAttribute("placeholder")).toBe("QQQQQQQ sent…");
  const letters = page.getByRole("gridcell", { name: /letter/ });
  expect(await letters.count()).toBe(0);

  release();
  await expect.poll(() => letters.count()).toBe(2);
  expect(await sounded.count()).toBe(0);
  // The guess is too long, so it comes back to the box.
  await expect.poll(() => box(page).inputValue()).toBe("qqqqqqq");
  expect(await box(page).getAttribute("placeholder")).toBe("Your guess");
});

test("the daily shows its queued taps in a tunnel and offline, and then plays them", async () => {
  let isInTunnel = false;
  const page = await site.open("/battlewords/daily", {
    before: (device) =>
      device.routeWebSocket(/\/ws$/, (socket) => {
        const server = socket.connectToServer();
        // The move gets through, and its answer does not.
        server.onMessage((message) => isInTunnel || socket.send(message));
      }),
  });
  const inRow = (col) => tile(page, { row: 0, col });
  const isOpen = (col) =>
    inRow(col)
      .and(page.getByLabel(/water|letter/))
      .waitFor();
  await inRow(0).waitFor();

  isInTunnel = true;
  for (const col of [0, 5]) await inRow(col).tap();
  await told(page, "Waiting to send 2 moves…");
  expect(await inRow(5).getAttribute("aria-label")).toMatch(/waiting as move 2$/);
  await expectAccessible(page);

  await page.context().setOffline(true);
  await page.getByRole("alert").getByText("Reconnecting").waitFor();
  await inRow(9).tap();
  await told(page, "Waiting to send 3 moves…");
  isInTunnel = false;
  await page.context().setOffline(false);
  for (const col of [0, 5, 9]) await isOpen(col);
  await told(page, "at J1.");
});

/** Runs in the page. */
function textUnder12Pixels() {
  return [...document.querySelectorAll("main *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 12)
    .map((each) => each.textContent);
}

/** Runs in the page: how many of its top and bottom edges each control of the dialog shows. */
function edgesShown() {
  const controls = [...document.querySelectorAll("dialog :is(button, input)")];
  const shown = controls.map((control) => {
    const { left, width, top, bottom } = control.getBoundingClientRect();
    const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width * 0.4, y));
    return [control.textContent, hits.filter((hit) => control.contains(hit)).length];
  });
  return Object.fromEntries(shown);
}

test("at no size is text under 12 px, or a button of the ending cut in half", async () => {
  const page = await site.open("/battlewords?seed=abc&mode=too-easy");
  await revealOne(page);
  expect(await page.evaluate(textUnder12Pixels)).toEqual([]);
  await giveUp(page);
  await button(page, "Copy result").waitFor();
  for (const size of ["390x660", "390x630", "320x568", "844x390", "820x1180", "1366x650"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(edgesShown)).toMatchObject({ "New game": 2 });
    await expect.poll(async () => Object.values(await page.evaluate(edgesShown))).not.toContain(1);
    expect(await page.evaluate(textUnder12Pixels)).toEqual([]);
  }
});
