import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cellsOf } from "#games/battlewords/rules/board.ts";
import { cellName } from "#games/battlewords/ui/board/cells.ts";
import {
  choose,
  giveUp,
  guess,
  revealed,
  revealOne,
  tile,
  wordsAtTheEnd,
} from "#tests/support/battlewords/pages.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  goOffline,
  PHONE,
  realSite,
  TABLET,
} from "#tests/support/browser.ts";
import { storedKeys } from "#tests/support/record-pages.ts";

const site = realSite();

const FROZEN_SEEDS = JSON.parse(
  readFileSync("tests/formats/battlewords-seed-links-1.json", "utf8"),
);

const box = (page) => page.getByRole("textbox", { name: "Your guess" });
const told = (page, text) => page.getByRole("status").getByText(text).waitFor();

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

async function expectResult(page, title, words) {
  await page.getByRole("dialog", { name: title }).waitFor();
  expect(await wordsAtTheEnd(page)).toEqual(words.map(({ text }) => text).sort());
  await expectAccessible(page);
}

test("a phone player wins with the letter keys, reloading on the way", async () => {
  const { page, words } = await open(PHONE);
  const [first, ...rest] = words;
  const board = page.getByRole("grid", { name: "Board" });
  await tile(page, first).tap();
  await told(page, "Hit!");
  const boardBefore = await board.boundingBox();
  await box(page).tap();
  const keys = page.getByRole("group", { name: "Letter keys" });
  for (const letter of first.text) await button(keys, letter).tap();
  expect(await board.boundingBox()).toEqual(boardBefore);
  expect((await keys.boundingBox()).y).toBeGreaterThan((await box(page).boundingBox()).y);
  await expectNoScrolling(page);
  await expectAccessible(page);

  const before = await board.ariaSnapshot();
  await page.reload();
  expect(await box(page).inputValue()).toBe(first.text);
  expect(await board.ariaSnapshot()).toBe(before);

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
  // Plurals are real words that no board hides.
  const plurals = "CATS DOGS HENS OWLS PIGS COWS BEES ANTS EELS BATS".split(" ");
  for (const [index, plural] of plurals.entries()) {
    await tile(page, cells[index]).tap();
    await guess(page, plural.toLowerCase());
    await page.locator("li").getByText(plural).waitFor();
  }
  await wordsAtTheEnd(page);
  await page.reload();
  await expectResult(page, "Out of guesses", words);
});

test("a keyboard alone plays a whole game and starts the next, which scrolls at no size", async () => {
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
    await told(page, `Hit! ${text[0]} at ${cellName({ row, col })}.`);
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

  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const size of ["1440x900", "1180x820", "820x1180", "667x375", "390x660", "320x568"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expectNoScrolling(page);
  }
});

test("the menu's dialogs and every theme are accessible, larger cells pan, and offline the game stays", async () => {
  const page = await site.open("/battlewords");
  await revealOne(page);
  await button(page, "Menu").tap();
  await button(page, "How to play").waitFor();
  await expectAccessible(page);
  await button(page, "How to play").tap();
  await button(page, "Got it").waitFor();
  await expectAccessible(page);
  await button(page, "Got it").tap();

  await button(page, "Settings").tap();
  await page.getByRole("checkbox", { name: "Larger cells" }).check();
  for (const name of ["High contrast", "Sunny lagoon"]) {
    await page.getByRole("radio", { name }).check();
    await expectAccessible(page);
  }
  await page.keyboard.press("Escape");
  const last = tile(page, { row: 11, col: 11 });
  await last.tap();
  await told(page, "L12");
  expect((await last.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await expectNoScrolling(page);

  await choose(page, "Rules");
  await page.getByRole("radio", { name: "French" }).check();
  await expectAccessible(page);
  await goOffline(page);
  await button(page, "Start it now").tap();
  await button(page, "Not now").tap();
  await revealed(page).waitFor();
});

test("a tap does not restyle the whole board, even with the extras' styles loaded", async () => {
  const page = await site.open("/battlewords?seed=otter&v=1");
  await page.waitForFunction(() =>
    [...document.styleSheets].some(({ href }) => /extras/.test(href)),
  );
  await tile(page, { row: 0, col: 0 }).tap();
  await told(page, "A1");

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await tile(page, { row: 5, col: 5 }).tap();
  await told(page, "F6");
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(await page.getByRole("gridcell").count());
});

test("a seed link gives its frozen board, a second tab follows, and a game that ends in both is kept once", async () => {
  const { link, board } = FROZEN_SEEDS.find(({ rules }) => rules.crossword);
  const [text, row, col] = board[0].split(" ");
  const start = (tab) => tile(tab, { row: +row, col: +col });
  const showsLetter = (tab) =>
    start(tab)
      .and(tab.getByLabel(`letter ${text[0]}`))
      .waitFor();
  const page = await site.open(`/battlewords${link}`);
  await start(page).tap();
  await showsLetter(page);

  const second = await page.context().newPage();
  await second.goto(`/battlewords${link}`);
  await showsLetter(second);
  await choose(second, "New game");
  await button(second, "New board").tap();
  await page.getByRole("list", { name: "This game" }).waitFor({ state: "detached" });
  expect(page.url()).not.toContain("seed");

  await revealOne(page);
  await giveUp(second);
  await second.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await second.close();
  await page.reload();
  const name = page.getByRole("textbox", { name: "Your name" });
  expect(await name.inputValue()).toBe("Ann");
  expect(await storedKeys(page, ":result:")).toHaveLength(1);
  await button(page, "Copy result").click();
  await button(page, "Copied!").waitFor();
  await name.press("ControlOrMeta+a");
  await name.press("ControlOrMeta+v");
  expect(await name.inputValue()).toMatch(/^BattleWords · Classic/);
  await name.fill("Ann");

  await button(page, "See board").click();
  await choose(page, "Record");
  await page.getByRole("radio", { name: "Players" }).check();
  await page.getByRole("img", { name: /^Chart of scores/ }).waitFor();
  await expectAccessible(page);
});
