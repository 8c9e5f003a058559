import { indexOf } from "#games/battlewords/rules/board.ts";
import { button } from "../browser.ts";

/** By its attribute: a search by role works out the role of everything on the page, each time. */
export const tile = (page, cell = { row: 0, col: 0 }) =>
  page.locator("[role=gridcell]").nth(indexOf(cell));

export const revealed = (page) => tile(page).and(page.getByLabel(/^A1, (water|letter)/));

export async function revealOne(page) {
  await tile(page)
    .and(page.getByLabel(/^A1, hidden/))
    .click();
  await revealed(page).waitFor();
}

export async function choose(page, item) {
  await button(page, "Menu").click();
  await button(page.locator("dialog"), item).click();
}

export async function guess(page, text) {
  const box = page.getByLabel("Your guess");
  await box.fill(text);
  await box.press("Enter");
}

export async function wordsAtTheEnd(page) {
  const words = page.locator("dialog").getByRole("list", { name: "Words", exact: true });
  await words.waitFor();
  return (await words.locator("b").allTextContents()).sort();
}

/** Gives the words that the ending shows. */
export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.locator("dialog"), "Give up").click();
  return wordsAtTheEnd(page);
}
