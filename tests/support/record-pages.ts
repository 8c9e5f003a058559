import { button } from "./browser.ts";

export async function openRecord(page, show = "Top 100") {
  await button(page, "Menu").click();
  await page.getByRole("button", { name: /^Record/ }).click();
  await page.getByRole("radio", { name: show }).check();
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  await button(page, "Copy result").waitFor();
}

/** Imports a file from the record's "Your data", and gives what it was said to add. */
export async function importFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles(file);
  const question = page.getByRole("dialog", { name: "Add these?" });
  await question.waitFor();
  const adds = await question.getByRole("listitem").allTextContents();
  await button(question, "Add them").click();
  return adds;
}

export const storedKeys = (page, part) =>
  page.evaluate((text) => Object.keys(localStorage).filter((key) => key.includes(text)), part);
