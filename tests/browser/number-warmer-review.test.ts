import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { trickyChances } from "#games/number-warmer/rules/clues.ts";
import { button, expectAccessible, realSite } from "#tests/support/browser.ts";
import {
  generateId,
  history,
  playToTheEnd,
  startFromLobby,
} from "#tests/support/number-warmer/pages.ts";

const site = realSite();

/** Plays Ann against Ben, and opens Ann's review. `promised` is the first seed hash she was sent. */
async function reviewGame({ tricky, choose }) {
  const [ann, ben] = [await site.open("/number-warmer"), await site.open("/number-warmer")];
  let promised;
  ann.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      promised ??= /"seedHash":"(\w+)"/.exec(payload)?.[1];
    }),
  );
  await startFromLobby(ann, { name: "Ann", way: "Host a game", tricky });
  const gameId = await generateId(ann);
  await button(ann, "START GAME").click();
  await startFromLobby(ben, { name: "Ben", way: "Join a game", gameId });
  await playToTheEnd([ann, ben], choose);
  const guesses = await history(ann);
  await button(ann, "Review the game").click();
  return { ann, ben, guesses, promised, review: ann.getByRole("dialog", { name: "Game review" }) };
}

const heading = (review, { player, number }) =>
  review.getByRole("heading", { name: `${player} guessed ${number}`, exact: true });

test("a game is found fair, and stepped through by touch and by key", async () => {
  const { ann, guesses, promised, review } = await reviewGame({ tricky: false });
  await review.getByText("Yes, it checks out").click();
  const [seed, hash] = await review.getByRole("definition").allInnerTexts();
  expect([createHash("sha256").update(seed).digest("hex"), hash]).toEqual([promised, promised]);
  await expectAccessible(ann);

  await button(review, "Step through the game").tap();
  await heading(review, guesses[0]).waitFor();
  await review.getByRole("cell", { name: "50 of 100 50%" }).first().waitFor();
  await ann.keyboard.press("End");
  await heading(review, guesses.at(-1)).waitFor();
  await expectAccessible(ann);

  await ann.keyboard.press("Home");
  const chart = await review.getByRole("img", { name: /chance of winning/ }).boundingBox();
  const middleOfLastColumn = chart.x + chart.width * (1 - 0.5 / guesses.length);
  await ann.touchscreen.tap(middleOfLastColumn, chart.y + chart.height / 2);
  await heading(review, guesses.at(-1)).waitFor();

  await ann.keyboard.press("Escape");
  await expect
    .poll(() => ann.evaluate(() => document.activeElement.textContent))
    .toBe("Review the game");
});

test("a tricky game shows its path and chances, and stays open through the next deal", async () => {
  const choose = (guesses) => [...trickyChances(guesses)].sort((a, b) => b[1] - a[1])[0][0];
  const { ann, ben, guesses, review } = await reviewGame({ tricky: true, choose });
  await review.getByText(/^Its path/).waitFor();
  await review.getByText("Yes, it checks out").waitFor();

  await button(ben, "NEW GAME").click();
  await ann.getByText("Ben has started a new game.").waitFor();
  await ann.keyboard.press("End");
  await heading(review, guesses.at(-1)).waitFor();
  await review.getByText("No number was likelier.").waitFor();
  await expectAccessible(ann);
});
