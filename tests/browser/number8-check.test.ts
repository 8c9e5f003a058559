import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { replay } from "#engine/journal.ts";
import { number8 } from "#games/number8/rules/game.ts";
import { finishedGame } from "#games/number8/testing/finished-game.ts";
import { roomAt } from "#games/number8/testing/room.ts";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import { makeSave } from "#web/saved/save.ts";

const site = realSite();
const game = finishedGame(6);
const journal = game.journal.slice(0, -1);
const state = replay(number8, journal).value;
const table = { ...game.table, state, sequence: journal.length - 1, outcome: undefined };

/** Stores these lines of a six-player game one move from its end, which a bot then makes. */
async function checkGame(page, lines) {
  await page.evaluate(
    ([save, lines]) =>
      new Promise((stored) => {
        indexedDB.open("rumpus").onsuccess = ({ target }) => {
          const transaction = target.result.transaction(["rooms", "journal"], "readwrite");
          transaction.objectStore("rooms").put(save, "number8");
          for (const line of lines) {
            transaction.objectStore("journal").put(line, ["number8", line.sequence]);
          }
          transaction.oncomplete = stored;
        };
      }),
    [makeSave({ ...roomAt(state), table }), lines],
  );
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
