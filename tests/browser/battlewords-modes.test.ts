import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";

const site = realSite();

const frozen = new URL("../formats/battlewords-seed-links-1.json", import.meta.url);
const CROSSWORD = JSON.parse(readFileSync(frozen, "utf8")).find(({ rules }) => rules.crossword);

const tile = (page, row, col) => page.getByRole("gridcell").nth(row * 12 + col);
const shows = (cell, text) => expect.poll(() => cell.getAttribute("aria-label")).toContain(text);

async function choose(page, item) {
  await button(page, "Menu").tap();
  await button(page, item).tap();
}

test("a seed link gives its frozen board, and a second tab follows it without a fight", async () => {
  const page = await site.open(`/battlewords${CROSSWORD.link}`);
  const [text, row, col] = CROSSWORD.board[0].split(" ");
  await tile(page, +row, +col).tap();
  await shows(tile(page, +row, +col), `letter ${text[0]}`);

  const second = await page.context().newPage();
  await second.goto(`/battlewords${CROSSWORD.link}`);
  await shows(tile(second, +row, +col), `letter ${text[0]}`);
  await choose(second, "Practice");
  await button(second, "New board").tap();
  await page.getByRole("list", { name: "This game" }).getByText("Practice").waitFor();
  expect(page.url()).not.toContain("seed");
});

test("the menu and the settings are accessible, and offline the game in hand stays", async () => {
  const page = await site.open("/battlewords");
  await tile(page, 0, 0).tap();
  await button(page, "Menu").tap();
  await button(page, "Settings").waitFor();
  await expectAccessible(page);
  await button(page, "Settings").tap();
  await page.getByRole("radio", { name: "French" }).check();
  await expectAccessible(page);

  await page.context().setOffline(true);
  await button(page, "Start it now").tap();
  await button(page, "Not now").tap();
  expect(await tile(page, 0, 0).getAttribute("aria-label")).not.toContain("hidden");
});
