import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import { button } from "../browser.ts";

export async function startFromLobby(page, { name, way, gameId = "", tricky = false }) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.getByRole("radio", { name: way }).check();
  await page.getByRole("checkbox", { name: "Tricky number" }).setChecked(tricky);
  if (gameId) await page.getByRole("textbox", { name: "Game ID" }).fill(gameId);
  await button(page, "START GAME").click();
}

export async function generateId(page) {
  await button(page, "Generate game ID").click();
  return page.getByRole("status", { name: "Game ID" }).filter({ hasText: /\d/ }).innerText();
}

export async function playSparky(page, { tricky = false } = {}) {
  await startFromLobby(page, { name: "Ann", way: "Play an AI", tricky });
  await page.getByRole("radio", { name: /^Sparky/ }).check();
  await button(page, "START GAME").click();
}

/** Seats Ann at `host` and Ben at `guest`, and waits for the game to begin. */
export async function seatTwo(host, guest) {
  await startFromLobby(host, { name: "Ann", way: "Host a game" });
  const gameId = await generateId(host);
  await button(host, "START GAME").click();
  await startFromLobby(guest, { name: "Ben", way: "Join a game", gameId });
  for (const page of [host, guest]) await historyTable(page).waitFor();
}

const historyTable = (page) => page.getByRole("table", { name: "Guess history" });

export function history(page) {
  return historyTable(page)
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => {
        const [player, turn, number, verdict] = [...row.cells].map((cell) => cell.textContent);
        return { player, turn: Number(turn), number: Number(number), verdict };
      }),
    );
}

export const isOver = async (page) => (await history(page)).at(-1)?.verdict === "CORRECT";

/** The page whose turn it is, once there is one. Nothing once the game is over. */
export async function whoseTurn(pages) {
  for (;;) {
    for (const page of pages) if (await button(page, "Guess").isEnabled()) return page;
    if (await isOver(pages[0])) return undefined;
    await pages[0].waitForTimeout(50);
  }
}

export async function type(page, text) {
  await page.getByRole("textbox", { name: "Your guess" }).fill(`${text}`);
  await page.keyboard.press("Enter");
}

/** Makes whoever's turn it is guess, as someone who reads the history would. */
export async function takeTurn(pages, choose = halve) {
  const page = await whoseTurn(pages);
  if (!page) return false;
  const before = await history(page);
  await type(page, choose(before));
  for (const each of pages) {
    await historyTable(each).locator("tbody tr").nth(before.length).waitFor();
  }
  return true;
}

export async function playToTheEnd(pages, choose = halve) {
  while (await takeTurn(pages, choose));
}

export function halve(guesses) {
  const possible = stillPossible(guesses);
  return possible[Math.floor(possible.length / 2)];
}
