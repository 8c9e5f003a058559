import { expect, test } from "vitest";
import { button, expectAccessible, expectNoScrolling, realSite } from "#tests/support/browser.ts";
import { replies, standInModels } from "#tests/support/number-warmer/model-stand-in.ts";
import {
  history,
  startFromLobby,
  takeTurn,
  whoseTurn,
} from "#tests/support/number-warmer/pages.ts";
import { NO_ACCOUNTS } from "#tests/support/own-accounts.ts";
import { startRumpus } from "#tests/support/rumpus-process.ts";

// The stand-in lives only as long as a test, so the test starts the server that calls it.
const site = realSite(async () => undefined);

const LONG_ANSWER = {
  explanation: "I weighed <b>every</b> clue with the greatest of care, and then again. ".repeat(9),
  guess: 60,
  banter: "Watch out, for my circuits are warm and my jokes are long! ".repeat(9),
};

/** Whether the top and the bottom of these words are both on the screen, with nothing over them. */
const isInFullView = (words) =>
  words.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const at = (y) => document.elementFromPoint(left + width / 2, y);
    return element.contains(at(top + 2)) && element.contains(at(bottom - 2));
  });

async function startAgainstClaude() {
  const page = await site.open("/number-warmer");
  await startFromLobby(page, { name: "Ann", way: "Play an AI" });
  await page.getByRole("radio", { name: /^claude/ }).check();
  await page.getByText(/go to a service that this site has chosen/).waitFor();
  expect(await page.getByRole("radio", { name: /^chatty/ }).isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, "START GAME").click();
  return page;
}

/** False if a lucky guess ends the game first. */
async function playUntilClaudeHasHad(turns, page) {
  while (await whoseTurn([page])) {
    const guesses = await history(page);
    if (guesses.filter(({ player }) => player.endsWith("claude")).length === turns) return true;
    await takeTurn([page], () => guesses.length + 1);
  }
  return false;
}

/** claude always guesses 60, which is allowed only once. */
async function hearClaudeThenSparky(page) {
  if (!(await playUntilClaudeHasHad(1, page))) return false;
  expect(await isInFullView(page.getByText(/^I weighed <b>every<\/b> clue/))).toBe(true);
  expect(await isInFullView(page.getByText(/^Watch out/))).toBe(true);
  await expect.poll(() => isInFullView(page.getByRole("row").last())).toBe(true);
  await expectNoScrolling(page);

  if (!(await playUntilClaudeHasHad(2, page))) return false;
  const { number } = (await history(page)).at(-1);
  expect(await isInFullView(page.getByText(`Sparky guessed ${number} for claude.`))).toBe(true);
  await page.getByText("claude gave no guess that could be played.").waitFor();
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("cell", { name: "Sparky for claude" }).waitFor();
  return true;
}

test("claude's longest answer fits a phone, and Sparky owns up to standing in", async () => {
  const service = standInModels();
  service.usual = replies.text(JSON.stringify(LONG_ANSWER));
  const env = { ...process.env, ...NO_ACCOUNTS, ...service.env, OPENAI_API_KEY: "" };
  site.server = await startRumpus({ env });
  while (!(await hearClaudeThenSparky(await startAgainstClaude())));
});
