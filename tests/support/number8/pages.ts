import { expect } from "vitest";
import { roomAt } from "#games/number8/testing/room.ts";
import { makeSave } from "#web/saved/save.ts";
import { button, PHONE } from "../browser.ts";

export const handOf = (page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const labels = (buttons) => buttons.evaluateAll((all) => all.map((each) => each.ariaLabel));

export async function resume(site, state, device = PHONE, people = 1) {
  const page = await site.open("/", device);
  await store(page, state, people);
  await page.goto("/number8");
  await page.getByRole("list", { name: "Players" }).waitFor();
  return page;
}

/** Another position for a table that is waiting for a person, at far less cost than a new device. */
export async function reseat(page, state, people = 1) {
  await store(page, state, people);
  await page.reload();
  await page.getByRole("list", { name: "Players" }).waitFor();
}

/** Saves a game for the page's next visit to Number 8. */
export async function store(page, state, people = 1) {
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await page.evaluate(
    (save) =>
      new Promise((stored) => {
        indexedDB.open("rumpus").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("rooms", "readwrite");
          transaction.objectStore("rooms").put(save, "number8");
          transaction.oncomplete = stored;
        };
      }),
    makeSave(roomAt(state, people)),
  );
}

/** Does something that changes the size of the hand, and waits until it has. */
async function changingHand(page, act) {
  const before = await handOf(page).count();
  await act();
  await expect.poll(() => handOf(page).count(), { interval: 10 }).not.toBe(before);
}

/** Plays one turn as a beginner would, going only by what the screen says. */
export async function playTurn(page) {
  const roundIsOver = () => button(page, /^(Show results|Next round|Play Again)$/).isVisible();
  await changingHand(page, () => button(page, "Draw a card").click());
  if (await button(page, "Lay down").isVisible()) {
    await button(page, "Lay down").click();
    await changingHand(page, () => button(page, "Lay these down").click());
  }
  const hitter = button(page, /, can hit$/).first();
  while (!(await roundIsOver()) && (await hitter.isVisible())) {
    await hitter.press("Enter");
    await changingHand(page, async () => {
      await button(page, /hit here$/)
        .first()
        .click();
      const end = button(page, /^Wild as/).first();
      if (await end.isVisible()) await end.click();
    });
  }
  if (await roundIsOver()) return;

  const wanted = (await labels(button(page, /: you have /))).join();
  const held = (await labels(handOf(page))).map((label) => label.split(",")[0]);
  const spare = held.findLastIndex(
    (card) => card !== "Wild" && !new RegExp(`${card}\\b`).test(wanted),
  );
  await handOf(page).nth(Math.max(0, spare)).press("Enter");
  await changingHand(page, async () => {
    await button(page, /^Discard (?!pile)/).click();
    for (const answer of [
      button(page, "Discard anyway"),
      button(page, /Phase \d, \d+ cards?$/).first(),
    ]) {
      if (await answer.isVisible()) await answer.click();
    }
  });
}

/** From the game's first screen to a table of one person and two bots. */
export async function dealNumber8(page) {
  await page.goto("/number8");
  await button(page, "Single Player").click();
  await button(page, "Deal!").click();
  await page.getByRole("list", { name: "Your hand" }).waitFor();
}

/** Playwright's own picks its entry from a history that may lack the one that a click just added. */
const goBack = (page) =>
  page.evaluate(
    () =>
      new Promise((arrived) => {
        addEventListener("popstate", () => arrived(), { once: true });
        history.back();
      }),
  );

/** Goes from the main menu into a shared game, and comes out again by the browser's Back alone. */
export async function expectBackThroughScreens(page) {
  const dialogs = () => page.getByRole("dialog").count();
  await button(page, "Local Multiplayer").click();
  await button(page, /Change/).click();
  await expect.poll(dialogs).toBe(1);
  await goBack(page);
  await expect.poll(dialogs).toBe(0);
  await goBack(page);

  await button(page, "Local Multiplayer").click();
  await button(page, "Deal!").click();
  await button(page, /Show my cards$/).waitFor();
  await page.reload();
  await button(page, /Show my cards$/).click();
  await button(page, "Menu").click();
  await goBack(page);
  await expect.poll(dialogs).toBe(0);
  expect(await handOf(page).count()).toBe(10);

  await goBack(page);
  await button(page, /^Continue/).click();
  await button(page, /Show my cards$/).waitFor();
  expect(await handOf(page).count()).toBe(0);
  await goBack(page);
  await button(page, /^Continue/).waitFor();
  await page.reload();
  await button(page, /^Continue/).waitFor();
}
