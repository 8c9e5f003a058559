import { expect, test } from "vitest";
import { cellsOf, indexOf } from "#games/battlewords/rules/board.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  realSite,
  TABLET,
} from "#tests/support/browser.ts";

const site = realSite();

const tiles = (page) => page.getByRole("grid", { name: "Board" }).getByRole("gridcell");
const box = (page) => page.getByRole("textbox", { name: "Your guess" });
const told = (page, text) => page.getByRole("status").getByText(text).waitFor();
const wordsShown = (page) => page.getByRole("list", { name: "Words" }).locator("b");

/** Opens the game, and peeks at the browser's save for its words. */
async function open(device) {
  const page = await site.open("/battlewords", device);
  await box(page).waitFor();
  const save = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    return done(database.transaction("rooms").objectStore("rooms").get("battlewords"));
  });
  return { page, words: JSON.parse(save.json).table.state.words };
}

async function guess(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function expectResult(page, title, words) {
  await page.getByRole("dialog", { name: title }).waitFor();
  const shown = await wordsShown(page).allTextContents();
  expect(shown.sort()).toEqual(words.map(({ text }) => text).sort());
  await expectAccessible(page);
}

test("a phone player wins with the letter keys, reloading on the way", async () => {
  const { page, words } = await open(PHONE);
  const [first, ...rest] = words;
  await tiles(page).nth(indexOf(first)).tap();
  await told(page, "Hit!");
  const boardBefore = await page.getByRole("grid").boundingBox();
  await box(page).tap();
  const keys = page.getByRole("group", { name: "Letter keys" });
  for (const letter of first.text) await button(keys, letter).tap();
  expect(await page.getByRole("grid").boundingBox()).toEqual(boardBefore);
  expect((await keys.boundingBox()).y).toBeGreaterThan((await box(page).boundingBox()).y);
  await expectNoScrolling(page);
  await expectAccessible(page);

  const before = await page.getByRole("grid").ariaSnapshot();
  await page.reload();
  expect(await box(page).inputValue()).toBe(first.text);
  expect(await page.getByRole("grid").ariaSnapshot()).toBe(before);

  await button(page, "Guess").tap();
  await told(page, `${first.text} is right! 11 points.`);
  await expectAccessible(page);
  for (const { text } of rest) await guess(page, text);
  await expectResult(page, "You found all six!", words);
  expect(await page.getByRole("dialog").innerText()).toMatch(/59\s+points\s+Fantastic/i);

  await button(page, "New game").tap();
  await told(page, "Six words lie hidden.");
});

test("the tenth wrong guess ends the game, and a reload brings the result back", async () => {
  const { page, words } = await open(TABLET);
  const cells = words.flatMap((word) => cellsOf(word).slice(0, 2));
  for (const [index, letter] of [..."ABCDEFGHIJ"].entries()) {
    await tiles(page).nth(indexOf(cells[index])).tap();
    await guess(page, `zzz${letter}`);
    await page.getByRole("listitem").getByText(`ZZZ${letter}`).waitFor();
  }
  await wordsShown(page).first().waitFor();
  await page.reload();
  await expectResult(page, "Out of guesses", words);
});

test("a keyboard player reveals, guesses and gives up", async () => {
  const { page, words } = await open(DESKTOP);
  const [{ row, col, text }] = words;
  expect(await tiles(page).count()).toBe(144);
  await button(page, "Settings").focus();
  const steps = [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")];
  for (const key of ["Tab", ...steps, "Enter"]) await page.keyboard.press(key);
  await told(page, "Hit!");
  await page.keyboard.type(`${text.toLowerCase()}\n`);
  await told(page, `${text} is right!`);

  await button(page, "Give up").press("Enter");
  await button(page.getByRole("dialog"), "Give up").press("Enter");
  await expectResult(page, "Search called off", words);
});

test("help and settings are accessible, and larger cells pan inside the board", async () => {
  const { page } = await open(PHONE);
  await button(page, "How to play").tap();
  await expectAccessible(page);
  await button(page, "Got it").tap();
  await button(page, "Settings").tap();
  await page.getByRole("checkbox", { name: "Larger cells" }).check();
  await expectAccessible(page);
  await button(page, "Done").tap();
  await tiles(page).last().tap();
  await told(page, "L12");
  expect((await tiles(page).last().boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expectNoScrolling(page);
});

test("nothing scrolls at any size, with the radar sweeping", async () => {
  const { page } = await open({ ...DESKTOP, reducedMotion: "no-preference" });
  for (const size of ["320x568", "390x660", "667x375", "820x1180", "1180x820", "1440x900"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expectNoScrolling(page);
  }
});
