import { expect, test } from "vitest";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import { history, playToTheEnd } from "#tests/support/number-warmer/pages.ts";

const site = realSite();

const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const members = (page) =>
  page.getByRole("list", { name: "Members" }).locator("bdi").allInnerTexts();

async function introduce(page, name, picture, submit) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.getByRole("radio", { name: picture }).check();
  await expectAccessible(page);
  await button(page, submit).click();
}

test("a family is made, joined by link and by code, plays a game and sees who won", async () => {
  const ann = await site.open("/");
  await ann.getByRole("link", { name: "Start a family" }).click();
  await ann.getByRole("textbox", { name: "Family name" }).fill("The Okafors");
  await introduce(ann, "Ann", "Fox", "Start the family");
  const link = await ann.getByRole("textbox", { name: "Link" }).inputValue();
  const code = await ann.getByRole("status", { name: "Family code" }).textContent();

  const ben = await site.open(link);
  await heading(ben, "Join The Okafors");
  await introduce(ben, "Ben", "Owl", "Join the family");
  await heading(ben, "The Okafors");

  const cy = await site.open("/");
  await cy.getByRole("textbox", { name: "Enter a code" }).fill(code.toLowerCase());
  await cy.keyboard.press("Enter");
  await introduce(cy, "Cy", "Frog", "Ask to join");
  await heading(cy, "Waiting to be let in");
  await cy.reload();
  await heading(cy, "Waiting to be let in");
  expect(await cy.content()).not.toMatch(/Okafor|\bAnn\b|\bBen\b/);

  await ben.goto("/");
  await ben.getByRole("link", { name: "The Okafors Cy is asking to join" }).click();
  await button(ben, "Let in").click();
  await heading(cy, "The Okafors");
  expect(await members(cy)).toEqual(["Ann", "Ben", "Cy"]);

  await button(ann, "Play Number Warmer: Ann and Ben").click();
  await ben.getByRole("region", { name: "In play" }).getByRole("link").click();
  await cy.getByText("You are not in this one").waitFor({ state: "attached" });
  await expectAccessible(cy);
  await playToTheEnd([ann, ben]);
  const { player: winner } = (await history(ann)).at(-1);

  await ann.goBack();
  for (const page of [ann, cy]) {
    const wins = page.getByRole("table", { name: "Number Warmer" });
    await wins.getByRole("row", { name: `${winner} in the lead 1 1` }).waitFor();
  }
  await expectAccessible(ann);

  await button(ann, "Family settings").click();
  await button(ann, "Remove a member").click();
  await button(ann, "Cy").click();
  await button(ann, "Remove").click();
  await heading(cy, "This door is shut");
  await cy.goto(link);
  await cy.getByText("This link is not the family’s current one.").waitFor();
  await expectAccessible(cy);
});
