import { expect, test } from "vitest";
import { passTurn, phase, position } from "#games/number8/testing/position.ts";
import { crowdedTable } from "#games/number8/testing/room.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  realSite,
  TABLET,
} from "#tests/support/browser.ts";
import { handOf, labels, playTurn, reseat, resume, store } from "#tests/support/number8/pages.ts";
import { playUntil } from "../../bench/pages/player.ts";

const site = realSite();
const SIDEWAYS = { viewport: { width: 844, height: 340 } };

/** Makes a check at the size of each device in turn, and leaves the page a phone's. */
async function atEverySize(page, check) {
  for (const { viewport } of [SIDEWAYS, TABLET, DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await check(page);
  }
}

/** The buttons that are too small for a finger, or not wholly in view. */
const misfits = (page) =>
  page.getByRole("button").evaluateAll((all) =>
    all
      .filter((each) => {
        const { width, height, right, bottom } = each.getBoundingClientRect();
        return Math.min(width, height) < 43.5 || right > innerWidth || bottom > innerHeight;
      })
      .map((each) => each.ariaLabel ?? each.textContent),
  );

async function expectToFit(page) {
  await expectNoScrolling(page);
  expect(await misfits(page), JSON.stringify(page.viewportSize())).toEqual([]);
}

test("a person plays a whole game against bots, checks it, and is dealt another", async () => {
  const page = await site.open("/number8");
  await button(page, "Options").click();
  await page.getByRole("radio", { name: "Instant" }).check();
  await expectAccessible(page);
  await button(page, "Close").click();
  await button(page, "Single Player").click();
  await button(page, "Remove Marge").click();
  await button(page, /Change phases/).click();
  await page.getByRole("radio", { name: /^Quick game/ }).check();
  await page.keyboard.press("Escape");
  await button(page, "Deal!").click();
  await playTurn(page);

  await page.evaluate(playUntil, { goal: "round-over", pause: 0 });
  await expectAccessible(page);
  await page.evaluate(playUntil, { goal: "game-over", pause: 0 });
  await page.reload();
  await page.getByRole("heading", { name: /wins!$/ }).waitFor();
  expect(await page.getByRole("listitem").first().innerText()).toContain("Finished every phase");
  await expectAccessible(page);
  await button(page, "Check this game").click();
  await button(page, "Replay with hands face up").waitFor();
  await button(page, "Close").click();

  await button(page, "Play Again").click();
  await page.getByRole("heading", { name: /Round 1$/ }).waitFor();
  await expect.poll(() => handOf(page).count()).toBe(10);
});

test("clouds part on a newcomer's menu, which fits a phone with a setup of six", async () => {
  const code = Promise.withResolvers();
  const page = await site.open("/", { reducedMotion: "no-preference" });
  await page.route("/assets/number8/play-*.js", (route) =>
    code.promise.then(() => route.continue()),
  );
  await page.getByRole("link", { name: /Number 8/ }).click();
  const clouds = page.locator("#first-paint .paint-clouds:visible");
  await expect.poll(() => clouds.count()).toBe(1);
  code.resolve();
  await button(page, "Show me").waitFor();
  await expect.poll(() => clouds.count()).toBe(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectToFit(page);
  await expectAccessible(page);
  await button(page, "Single Player").click();
  for (let seats = 3; seats < 6; seats++) {
    await button(page, "Add bot").press("Enter");
    await expectToFit(page);
  }
  await expectAccessible(page);
});

test("from the home page, a returning player has drawn a card by the third tap", async () => {
  const page = await site.open("/");
  const box = page.getByRole("link", { name: /^Number 8/ }).last();
  // A turned-up Skip would only delay the draw, and the bots' turns need no tap.
  await page.evaluate(() => {
    localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
  });
  await page.reload();
  await box.tap();
  await button(page, "Play 3 players, Medium").tap();
  await button(page, "Draw a card").click();
  await expect.poll(() => handOf(page).count()).toBe(11);

  await store(page, position({ hands: ["R1 G5", "B1"] }));
  await page.goto("/");
  await box.tap();
  await button(page, "Draw a card").click();
  await expect.poll(() => handOf(page).count()).toBe(3);
});

test("the menu, the setup and the game's end fit every device", async () => {
  const hands = ["R1 G1 B1 Y1 W R2 G3 B4 R9", "B7", "G7"];
  const page = await resume(site, position({ hands, completed: [7], drawn: true }));
  await button(page, "Menu").click();
  await button(page, "Main Menu").click();
  await atEverySize(page, expectToFit);
  await button(page, "Single Player").click();
  await atEverySize(page, expectToFit);
  await button(page, "Main Menu").click();
  await button(page, /^Continue/).click();
  await button(page, "Lay down").click();
  await button(page, "Lay these down").press("Enter");
  await button(page, "Play Again").waitFor();
  await atEverySize(page, expectToFit);
});

test.each(["en", "es", "fr"])(
  "what an opponent needs fits the narrowest phone in %s",
  async (locale) => {
    const needing = (groups) => position({ hands: ["R1", "B1"], phases: [phase(groups)] });
    const page = await site.open("/", { ...PHONE, viewport: { width: 320, height: 568 }, locale });
    for (const groups of ["c2 c2 c2 c2", "s2 s2 s2 s2", "r3 r3 r3", "c3 c3 c3"]) {
      await store(page, needing(groups));
      await page.goto("/number8");
      const mat = page.getByRole("listitem").first();
      await mat.waitFor();
      await page.evaluate(() => document.fonts.ready);
      expect(await mat.evaluate((row) => row.scrollWidth - row.clientWidth), groups).toBe(0);
    }
  },
);

test("a celebration catches no tap, and leaves by itself", async () => {
  const laid = [[], ["set R9 G9 B9"]];
  const hands = ["R1 G1 B1 R2 G2 B2 Y9 Y12", "B7"];
  const page = await resume(site, position({ hands, laid, drawn: true }));
  await page.clock.install();
  await button(page, "Lay down").click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Lay these down").press("Enter");
  const cheer = page.getByText("Phase 1 is down!");
  await cheer.waitFor();
  const catchesTaps = await cheer.evaluate((words) => {
    const { x, y } = words.getBoundingClientRect();
    return words.closest("[aria-live]").contains(document.elementFromPoint(x + 1, y + 1));
  });
  expect(catchesTaps).toBe(false);
  await page.clock.runFor(5000);
  await cheer.waitFor({ state: "detached" });
});

test("two people pass one phone, and no reload shows a hand or loses a card", async () => {
  const page = await site.open("/number8");
  await button(page, "Local Multiplayer").click();
  await page.getByRole("textbox", { name: "Name of player 1" }).fill("Ann");
  await page.getByRole("textbox", { name: "Name of player 2" }).fill("Ben");
  await button(page, "Deal!").click();

  const confirm = button(page, /Show my cards$/);
  async function expectNoHand() {
    await confirm.waitFor();
    const faces = page.locator('img[src*="/card-"]:not([src*="card-back"]), [style*="/card-"]');
    const onPile = button(page, /^Discard pile/).locator(faces);
    expect(await handOf(page).count()).toBe(0);
    expect(await faces.count()).toBe(await onPile.count());
  }

  const holders = [];
  while (holders.length < 2) {
    await expectNoHand();
    holders.push(await confirm.innerText());
    await confirm.click();
    await button(page, "Draw a card").click();
    await expect.poll(() => handOf(page).count()).toBe(11);
    const held = await labels(handOf(page));

    await page.reload();
    await expectNoHand();
    await expectAccessible(page);
    await confirm.click();
    await expect.poll(() => labels(handOf(page))).toEqual(held);

    await handOf(page).first().press("Enter");
    await button(page, /^Discard (?!pile)/).click();
    if (await page.getByRole("dialog").isVisible()) await button(page, "Discard anyway").click();
  }
  expect(holders.sort()).toEqual(["I’m Ann. Show my cards", "I’m Ben. Show my cards"]);
});

test("a crowded table fits every device, with targets that a finger can hit", async () => {
  const page = await resume(site, crowdedTable());
  await atEverySize(page, async () => {
    await expectToFit(page);
    await expectAccessible(page);
  });

  // A double click proposes the phase, and does not play it.
  await button(page, "Lay down").dblclick();
  await button(page, "Cancel").click();
  await button(page, "Lay down").waitFor();
  expect(await handOf(page).count()).toBe(11);

  await button(page, "Lay down").press("Enter");
  await page.setViewportSize({ width: 320, height: 568 });
  await expectNoScrolling(page);
  await atEverySize(page, expectAccessible);
  await button(page, "Lay these down").click();
  await button(page, "green 12, can hit").click();
  await atEverySize(page, async () => {
    await expectNoScrolling(page);
    await expectAccessible(page);
  });
});

test("two to six fit a phone, and a double tap on Discard shows nobody's hand", async () => {
  const tableOf = (seats) => position({ hands: Array(seats).fill("W") });
  const page = await resume(site, tableOf(2), PHONE, 2);
  for (const seats of [2, 3, 4, 5, 6]) {
    if (seats > 2) await reseat(page, tableOf(seats), 2);
    await expectNoScrolling(page);
    await button(page, /Show my cards$/).click();
    await handOf(page).waitFor();
    await expectNoScrolling(page);
  }

  await reseat(page, position({ hands: ["R1 R9", "B7"], drawn: true }), 2);
  await button(page, /Show my cards$/).click();
  await button(page, "red 9").click();
  await button(page, "Discard red 9").dblclick();
  await button(page, "I’m Ben. Show my cards").waitFor();
  expect(await handOf(page).count()).toBe(0);
});

test("a turn that took the only discard goes on after a reload, with an accessible log", async () => {
  const page = await resume(site, position({ hands: ["R1", "B1"], discards: "G9" }));
  await button(page, "Discard pile, green 9 on top").tap();
  await button(page, "Discard pile, empty").waitFor();
  await page.reload();
  await button(page, "Discard pile, empty").waitFor();
  expect(await labels(handOf(page))).toEqual(["red 1", "green 9, just drawn"]);

  await reseat(page, passTurn(passTurn(position({ hands: ["R1", "B1"] }))));
  await button(page, "Log").click();
  await page.getByRole("dialog", { name: "Taken and thrown" }).waitFor();
  await expectAccessible(page);
});
