import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, DESKTOP, expectAccessible, realSite } from "#tests/support/browser.ts";

const site = realSite();

const WORDS = ["SEED", "ROOT", "STEM", "PETAL", "SPORE", "BLOOM", "POLLEN", "NECTAR", "SPROUT"];
const TABLE = readFileSync(
  join(import.meta.dirname, "../cases/word-lists/spreadsheet.csv"),
  "utf8",
);

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

async function choose(page, item) {
  await button(page, "Menu").click();
  await button(page, item).click();
}

test("a long list is read in a worker", async () => {
  const page = await site.open("/battlewords", DESKTOP);
  await choose(page, "Own lists");
  const buffer = Buffer.from(WORDS.map((word) => `${word} - ${"a part ".repeat(600)}`).join("\n"));
  await Promise.all([
    page.waitForEvent("worker"),
    page.getByLabel("Upload").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer }),
  ]);
  await expect.poll(() => page.getByRole("list", { name: "9 words read" }).count()).toBe(1);
});

test("a teacher's upload reaches a pupil by link, and what the pupil misses reaches My words", async () => {
  const teacher = await site.open("/battlewords", DESKTOP);
  await choose(teacher, "Own lists");
  // As Excel saves "Unicode Text", which only a real browser's reader can show to work.
  const buffer = Buffer.from(TABLE, "utf16le");
  await teacher
    .getByLabel("Upload")
    .setInputFiles({ name: "week.txt", mimeType: "text/plain", buffer });
  await expect
    .poll(() => teacher.getByRole("list", { name: "9 words read" }).locator("b").allTextContents())
    .toEqual(WORDS);
  await expectAccessible(teacher);
  await button(teacher, "Share").click();
  const link = await teacher.getByRole("textbox", { name: "Link" }).inputValue();

  const pupil = await site.open(link);
  const invitation = dialog(pupil, "A word list for you");
  await invitation.getByText("Week 12 vocabulary").waitFor();
  await button(invitation, "Play").click();
  await pupil.waitForURL(({ hash }) => hash === "");
  await pupil.getByRole("gridcell").first().click();
  await button(pupil, "Give up").click();
  await button(pupil.getByRole("dialog"), "Give up").click();
  await pupil.getByRole("dialog").getByRole("list", { name: "Words" }).waitFor();
  await pupil.keyboard.press("Escape");

  await choose(pupil, "My words");
  const missed = dialog(pupil, "My words").getByRole("listitem").locator("b");
  await expect.poll(() => missed.count()).toBe(6);
  expect(WORDS).toEqual(expect.arrayContaining(await missed.allTextContents()));
  await expectAccessible(pupil);
});
