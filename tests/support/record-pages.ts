import { button } from "./browser.ts";

export async function openYourData(page) {
  await button(page, "Settings").click();
  await button(page, "Your data").click();
}

/** Imports a file from "Your data", and gives what it was said to add. */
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
