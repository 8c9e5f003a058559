import { expect, test } from "vitest";
import { makeLink } from "#games/battlewords/words/own/link.ts";
import {
  button,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  realSite,
} from "#tests/support/browser.ts";

const site = realSite();

const ENTRIES = [
  {
    word: "photosynthesise",
    meaning: "make food from light, as green plants do. ".repeat(10).slice(0, 400),
  },
  { word: "ice cream", meaning: "a cold dessert" },
  { word: "don't", meaning: "the negative of an order" },
];

test("a grown board with clues is played on a phone, by touch and by keyboard", async () => {
  const link = makeLink(site.server.url, { title: "Week 4", language: "en", entries: ENTRIES });
  const page = await site.open(`/battlewords${new URL(link.value).hash}`, PHONE);
  await button(page.locator("dialog"), "Play").tap();
  const told = (text) => page.getByRole("status").getByText(text).waitFor();
  await told("3 words lie hidden.");

  const board = page.getByRole("grid", { name: "Board" });
  const box = page.getByRole("textbox", { name: "Your guess" });
  const clue = page.locator("[aria-live] p");
  const answer = async () => {
    const shown = await clue.textContent();
    return ENTRIES.find(({ meaning }) => shown.startsWith(meaning.slice(0, 10))).word;
  };
  expect(await board.locator("[role=gridcell]").count()).toBe(225);

  // No clue moves the board, or a second tap on its ring would miss.
  const place = await board.boundingBox();
  const rings = new Map();
  for (const ring of await board.locator('[aria-label*="a word ends here"]').all()) {
    await ring.tap();
    await ring.and(page.getByLabel(/hidden.*chosen$/)).waitFor();
    rings.set(await answer(), (await ring.getAttribute("aria-label")).split(",")[0]);
    expect(await board.boundingBox()).toEqual(place);
    await expectNoScrolling(page);
  }
  const ringOf = (word) => board.locator(`[aria-label^="${rings.get(word)},"]`);
  const choose = async (word) => {
    if ((await answer()) !== word) await ringOf(word).tap();
    await told(`Ring ${rings.get(word)}.`);
  };

  await choose("photosynthesise");
  await box.tap();
  const keys = page.getByRole("group", { name: "Letter keys" });
  const [clueAt, boxAt, keysAt] = await Promise.all(
    [clue, box, keys].map((each) => each.boundingBox()),
  );
  expect(clueAt.y + clueAt.height).toBeLessThanOrEqual(boxAt.y);
  expect(boxAt.y + boxAt.height).toBeLessThanOrEqual(keysAt.y);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await choose("don't");
  for (const key of ["D", "O", "N", "Apostrophe", "T"]) await button(keys, key).tap();
  await button(page, "Guess").tap();
  await told("DON'T is right! 8 points.");

  await page.reload();
  await box.press("Enter");
  await clue.waitFor();
  const first = await answer();
  await page.keyboard.type("wrong\n");
  await told("Not WRONG. 9 tries left.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await told(`at ${rings.get(first)}.`);
  await page.keyboard.type(`${first}\n`);
  await told("Now pick another ring.");
  await page.keyboard.press("Enter");
  await clue.waitFor();
  await page.keyboard.type(`${await answer()}\n`);

  const ending = page.getByRole("dialog", { name: "You found all 3 words!" });
  await ending.getByRole("heading", { name: "Fantastic" }).waitFor();
  expect(await ending.getByRole("list", { name: "Words" }).locator("b").allTextContents()).toEqual([
    "DON'T",
    "ICE CREAM",
    "PHOTOSYNTHESISE",
  ]);
  await expectAccessible(page);
});
