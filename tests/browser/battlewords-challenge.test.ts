import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  realSite,
} from "#tests/support/browser.ts";

const site = realSite();

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
const linkIn = (within) => within.getByRole("textbox", { name: "Link" }).inputValue();
const wordsAtTheEnd = async (page) => {
  const words = page.getByRole("dialog").getByRole("list", { name: "Words" });
  await words.waitFor();
  return (await words.locator("b").allTextContents()).sort();
};

async function revealOne(page) {
  await page.getByRole("gridcell", { name: /^A1, hidden/ }).click();
  await page.getByRole("gridcell", { name: /^A1, (water|letter)/ }).waitFor();
}

async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
}

test("a shared game is played in another browser, through a reload, to a named row", async () => {
  const maker = await site.open("/battlewords");
  const asked = [];
  maker.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await revealOne(maker);
  await giveUp(maker);
  const words = await wordsAtTheEnd(maker);
  await button(maker, "Generate Share Link").click();
  await dialog(maker, "Challenge a friend").getByText(words[0]).waitFor();
  expect(asked).toEqual([]);
  await button(maker, "Send and get link").click();
  const id = new URL(await linkIn(maker)).searchParams.get("game_id");

  const friend = await site.open(`/?game_id=${id}).`);
  await friend.getByText(`Game ID ${id}`).waitFor();
  await friend.getByText("Beat 0 points in").waitFor();
  await revealOne(friend);
  await expectNoScrolling(friend);
  await expectAccessible(friend);
  await friend.goto("/");
  await friend.getByRole("link", { name: `Challenge: ${id}` }).click();
  await friend.reload();
  await friend.getByRole("gridcell", { name: /^A1, (water|letter)/ }).waitFor();
  await giveUp(friend);
  expect(await wordsAtTheEnd(friend)).toEqual(words);
  await friend.getByLabel("Your name").fill(" Ada ");
  await button(friend, "Add my name").click();
  await friend.getByText("On the leaderboard as Ada").waitFor();
  await button(friend.getByRole("dialog"), "Leaderboard").click();
  await dialog(friend, "Leaderboard")
    .getByRole("row", { name: /Ada.*You/ })
    .waitFor();
  await expectAccessible(friend);
});

test("a teacher sets a class its words, sees a result arrive, exports it and removes it", async () => {
  const teacher = await site.open("/battlewords", DESKTOP);
  await button(teacher, "Menu").click();
  await button(teacher, "Own lists").click();
  await teacher.getByLabel("Type or paste words").fill("seed\nroot\npetal\nspore\npollen\nnectar");
  await button(teacher, "Class challenge").click();
  await button(teacher, "Send and get link").click();

  const pupil = await site.open(await linkIn(teacher));
  await pupil.getByLabel("Your name").fill("Grace");
  await button(pupil, "Start").click();
  await revealOne(pupil);
  await giveUp(pupil);
  expect(await wordsAtTheEnd(pupil)).toEqual([
    "NECTAR",
    "PETAL",
    "POLLEN",
    "ROOT",
    "SEED",
    "SPORE",
  ]);

  // Coming back to the tab reads the results at once, which spares the test the wait.
  await teacher.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await teacher.getByRole("row", { name: /Grace/ }).waitFor();
  await expectAccessible(teacher);
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    teacher.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Grace");
  await button(teacher, "Remove the row of Grace").click();
  await button(teacher.getByRole("dialog"), "Remove").click();
  await teacher.getByText("No scores here yet.").waitFor();
});
