import { expect, test } from "vitest";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import { giveUp, openRecord, storedKeys } from "#tests/support/record-pages.ts";

const site = realSite();

test("a game that ends in two tabs is kept once, keeps its name, and copies over plain HTTP", async () => {
  const page = await site.open("/battlewords");
  await page.getByRole("gridcell").first().tap();
  const other = await page.context().newPage();
  await other.goto("/battlewords");
  await giveUp(other);
  await other.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await other.close();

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
  await openRecord(page, "Players");
  await page.getByRole("img", { name: /^Chart of scores/ }).waitFor();
  await expectAccessible(page);
});
