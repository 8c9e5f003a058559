import { expect, test } from "vitest";
import { cellsOf, indexOf } from "#games/battlewords/rules/board.ts";
import { placeOf } from "#games/battlewords/ui/text/notation.ts";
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
  await told(page, `${first.text}: 6 letters + 5 hidden = 11 points`);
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

test("a keyboard alone plays a whole game and starts the next", async () => {
  const { page, words } = await open(DESKTOP);
  const focused = page.locator("[role=gridcell]:focus");
  const panel = page.getByRole("list", { name: "Score panel" });
  const solved = (text) => panel.getByText(text, { exact: true }).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  for (let tabs = 0; tabs < 10 && (await focused.count()) === 0; tabs += 1) await press("Tab");

  // The second word takes the player back from the guess box to the board.
  for (const { row, col, text } of words.slice(0, 2)) {
    const steps = [...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")];
    await press("Escape", "Home", "PageUp", ...steps, "Enter");
    await told(page, `Hit! ${text[0]} at ${placeOf({ row, col })}.`);
    await page.keyboard.type(`${text.toLowerCase()}\n`);
    await solved(text);
  }
  for (const { text } of words.slice(2)) {
    await page.keyboard.type(`${text}\n`);
    await solved(text);
  }
  await page.getByRole("dialog", { name: "You found all six!" }).waitFor();
  await press("Escape", "Tab", "Enter");
  await told(page, "Six words lie hidden.");
  expect(await focused.getAttribute("aria-label")).toBe("A1, hidden");
});

test("help and the other themes are accessible, and larger cells pan inside the board", async () => {
  const { page } = await open(PHONE);
  await button(page, "Menu").tap();
  await page.getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("radio", { name: "Display" }).check();
  await page.getByRole("checkbox", { name: "Larger cells" }).check();
  for (const name of ["High contrast", "Sunny lagoon"]) {
    await page.getByRole("radio", { name }).check();
    await expectAccessible(page);
  }
  await button(page, "Done").tap();
  await button(page, "Menu").tap();
  await page.getByRole("button", { name: "How to play" }).tap();
  await button(page, "Got it").waitFor();
  await expectAccessible(page);
  await button(page, "Got it").tap();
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
