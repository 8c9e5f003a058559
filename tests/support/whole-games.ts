import { playUntil } from "../../bench/pages/player.ts";
import { guess, tile, wordsAtTheEnd } from "./battlewords/pages.ts";
import { button } from "./browser.ts";

/** Wins the solo game on this page, by peeking at its save. Gives the six words. */
export async function winBattleWords(page) {
  await page.getByLabel("Your guess").waitFor();
  const save = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("rumpus"));
    return done(database.transaction("rooms").objectStore("rooms").get("battlewords"));
  });
  const { words } = JSON.parse(save.json).table.state;
  await tile(page, words[0]).click();
  await page.getByRole("status").getByText("Hit!").waitFor();
  const panel = page.locator('[aria-label="Score panel"]');
  for (const { text } of words) {
    await guess(page, text);
    await panel.getByText(text, { exact: true }).waitFor({ state: "attached" });
  }
  return wordsAtTheEnd(page);
}

/** From Number 8's main menu to the first turn of its shortest game, against one instant bot. */
export async function dealQuickNumber8(page) {
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Instant" }).check();
  await button(page, "Close").click();
  await button(page, "Single Player").click();
  await button(page, "Remove Marge").click();
  await button(page, /Change phases/).click();
  await page.getByRole("radio", { name: /^Quick game/ }).check();
  await page.keyboard.press("Escape");
  await button(page, "Deal!").click();
  await button(page, "Draw a card").waitFor();
}

export async function finishNumber8(page) {
  await page.evaluate(playUntil, { goal: "game-over", pause: 0 });
  await page.getByRole("heading", { name: /wins?!$/ }).waitFor();
}
