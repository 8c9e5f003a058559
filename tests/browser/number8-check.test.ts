import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { thinkEasy } from "#games/number8/bots/easy.ts";
import { QUICK_PHASES } from "#games/number8/rules/phases.ts";
import { startGame } from "#games/number8/rules/state.ts";
import { finishedGame } from "#games/number8/testing/finished-game.ts";
import { playOut } from "#games/number8/testing/journals.ts";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import { roomAfter, storeGame } from "#tests/support/number8/stored-game.ts";

const site = realSite();
const game = finishedGame(6);
const journal = game.journal.slice(0, -1);

/** Stores these lines of a six-player game one move from its end, which a bot then makes. */
async function checkGame(page, lines) {
  await storeGame(page, roomAfter(journal), lines);
  await page.goto("/number8");
  await button(page, "Check this game").click();
}

/** The boxes of every card on show that is cut off, or too small to read. */
function unreadableCards(dialog) {
  return dialog
    .locator("[data-face]")
    .evaluateAll((cards) =>
      cards
        .map((card) => card.getBoundingClientRect().toJSON())
        .filter(
          ({ left, right, top, bottom, width, height }) =>
            left < 0 ||
            right > innerWidth ||
            top < 0 ||
            bottom > innerHeight ||
            width < 12 ||
            height < 24,
        ),
    );
}

test("a six-player game is found fair, replays readably on a phone, and has a changed move named", async () => {
  const page = await site.open("/");
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await checkGame(page, journal);
  const report = page.getByRole("dialog", { name: "Check this game" });
  await report.getByRole("heading", { name: "This game was fair" }).waitFor();
  const [hash, seed] = await report.getByRole("definition").allInnerTexts();
  expect(createHash("sha256").update(seed).digest("hex")).toBe(hash);
  await expectAccessible(page);

  await button(page, "Replay with hands face up").click();
  const replayed = page.getByRole("dialog", { name: /^Round \d+ of/ });
  expect(await replayed.getByRole("listitem").count()).toBe(6);
  expect(await unreadableCards(replayed)).toEqual([]);
  expect(await replayed.locator("b[data-mark]:visible").count()).toBeGreaterThan(40);
  await expectAccessible(page);

  await replayed.getByRole("slider").press("End");
  await replayed.getByText(/wins!$/).waitFor();
  // The table is at its fullest as the late rounds end.
  for (let back = 0; back < 4; back++) {
    await button(replayed, "Previous round").press("Enter");
    await button(replayed, "Step back").press("Enter");
    await replayed.getByText("The round is over.").waitFor();
    expect(await unreadableCards(replayed)).toEqual([]);
  }

  await page.keyboard.press("Escape");
  await expect
    .poll(() => page.evaluate(() => document.activeElement.textContent))
    .toBe("Replay with hands face up");

  await checkGame(page, [{ ...journal[5], move: { type: "ready" } }]);
  await report.getByRole("heading", { name: "Something does not match" }).waitFor();
  expect(await report.getByRole("listitem").last().innerText()).toMatch(/^Move 5, in round 1/);
});

test("six players' review fits the narrowest phone, and leads on to the check", async () => {
  const page = await site.open("/", { viewport: { width: 320, height: 568 } });
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  const options = { keepScore: false, undo: true, phases: QUICK_PHASES };
  const players = Array(6).fill(thinkEasy);
  const played = playOut(startGame(options, 6, hashText("six")), { players }).journal;
  await storeGame(page, roomAfter(played), played);
  await page.goto("/number8/table");
  await button(page, "Review").click();
  const review = page.getByRole("dialog", { name: "Game review" });
  await review.getByText(/could have been better/).waitFor();
  for (const part of ["Your moves", "Luck"]) {
    await review.getByRole("radio", { name: part }).check();
    await expectAccessible(page);
    const spilling = await review
      .locator("td, li, [tabindex='0']")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(spilling).toBe(0);
  }
  await button(review, "Check this game").click();
  await page.getByText("This game was fair").waitFor();
});
