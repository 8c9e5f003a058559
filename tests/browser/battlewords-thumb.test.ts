import { expect, test } from "vitest";
import { guess, tile } from "#tests/support/battlewords/pages.ts";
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
