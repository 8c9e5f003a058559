import { expect, test } from "vitest";
import { phase } from "#games/number8/testing/position.ts";
import { makeLink } from "#games/number8/ui/phases/link.ts";
import { button, DESKTOP, expectAccessible, realSite, TABLET } from "#tests/support/browser.ts";
import { handOf, labels } from "#tests/support/number8/pages.ts";
import { playUntil } from "../../bench/pages/player.ts";

/** Nearly every hand holds these and can hit the rest away, so a round is a few turns. */
const TWO_PHASES = [phase("c2 c2 c2 c2"), phase("c3 c3")];

const site = realSite();

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const cardsOf = async (page) => (await labels(handOf(page))).map((label) => label.split(",")[0]);
const allPlayUntil = (pages, goal) =>
  Promise.all(pages.map((page) => page.evaluate(playUntil, { goal, pause: 30 })));

async function host(device) {
  const page = await site.open(
    `/number8${new URL(makeLink("http://any", TWO_PHASES)).hash}`,
    device,
  );
  await button(page, "Use these phases").click();
  await button(page, "Play Online").click();
  await nameField(page).fill("Ann");
  await expectAccessible(page);
  await button(page, "Open a table").click();
  return { page, link: await page.getByRole("textbox", { name: "Link" }).inputValue() };
}

async function join(link, name, device) {
  const page = await site.open(link, device);
  await nameField(page).fill(name);
  await button(page, "Take a seat").click();
  await page.getByText("2 phases").waitFor();
  await page.getByText("Waiting for Ann to deal.").waitFor();
  return page;
}

test("three browsers play to the end, through a reload and a killed server", async () => {
  const { page: ann, link } = await host();
  const [ben, cy] = await Promise.all([
    join(link, "Ben", TABLET),
    join(`${link}).`, "Cy", DESKTOP),
  ]);
  const pages = [ann, ben, cy];
  await expectAccessible(ann);
  await button(ann, "Deal!").click();
  for (const page of pages) await expect.poll(() => handOf(page).count()).toBe(10);

  const late = await site.open(link);
  await late.getByText("This table’s game has already begun.").waitFor();

  const dealt = await cardsOf(ben);
  await ben.reload();
  await expect.poll(() => cardsOf(ben)).toEqual(dealt);

  await allPlayUntil(pages, "round-over");
  for (const page of pages) await button(page, "Next round").click();
  await ann.getByRole("heading", { name: /Round 2$/ }).waitFor();

  // The server dies while all three are in mid-play.
  const playing = allPlayUntil(pages, "game-over");
  await site.server.kill("SIGKILL");
  await cy.getByText("Reconnecting… Your seat is safe.").waitFor();
  await site.server.relaunch();
  await playing;

  const winners = await Promise.all(
    pages.map((page) => page.getByRole("heading", { level: 1 }).innerText()),
  );
  expect(winners[0]).toMatch(/(Ann|Ben|Cy) wins/);
  expect(new Set(winners).size).toBe(1);

  await late.reload();
  await late.getByText("This table’s game has finished.").waitFor();

  await button(ben, "Review").click();
  await ben.getByText(/no real mistake|played them well|could have been better/).waitFor();
  await ben.keyboard.press("Escape");

  await button(cy, "Check this game").click();
  await cy.getByText("This game was fair").waitFor();
  await cy.keyboard.press("Escape");

  await button(ann, "Play Again").click();
  await ben.getByText("Ann wants a rematch!").waitFor();
  await button(ben, "Play Again").click();
  await ann.getByText("Waiting for Cy to play again.").waitFor();
  await button(cy, "Main Menu").click();
  await button(cy, "Single Player").waitFor();
  for (const page of [ann, ben]) await page.getByRole("heading", { name: /Round 1$/ }).waitFor();
});

test("a player's moves show while the server's answers are held back, and only until they are lost", async () => {
  let held;
  let line;
  const before = (device) =>
    device.routeWebSocket(/\/ws$/, (socket) => {
      line = socket;
      const server = socket.connectToServer();
      server.onMessage((message) => (held ? held.push(message) : socket.send(message)));
    });
  const hold = () => {
    held = [];
  };
  function release() {
    for (const message of held) line.send(message);
    held = undefined;
  }
  const { page: ann, link } = await host({ before });
  const ben = await join(link, "Ben");
  await button(ann, "Deal!").click();
  // A turned-up Skip gives Ben the first turn.
  await handOf(ann).first().waitFor();
  if (await button(ann, /^Discard pile.*Skip/).isVisible()) await pass(ben);

  async function throwFirstCard(page) {
    const [card] = await cardsOf(page);
    await handOf(page).first().press("Enter");
    await button(page, `Discard ${card}`).click();
    await page.getByRole("dialog").or(button(page, "Wait…")).first().waitFor();
    if (await page.getByRole("dialog").isVisible()) await button(page, "Discard anyway").click();
    return card;
  }
  async function pass(page) {
    await button(page, "Draw a card").click();
    await button(page, /just drawn$/).waitFor();
    await throwFirstCard(page);
  }

  hold();
  await button(ann, "Draw a card").click();
  await ann.locator('[aria-label="Your hand"] img[src*="card-back"]').waitFor();
  expect(await handOf(ann).count()).toBe(10);
  release();
  await expect.poll(() => handOf(ann).count()).toBe(11);

  hold();
  const card = await throwFirstCard(ann);
  const pile = button(ann, /^Discard pile/);
  await expect.poll(() => pile.getAttribute("aria-label")).toContain(card);
  expect(await handOf(ann).count()).toBe(10);

  // The move got through, but this page has not been told so.
  await button(ben, "Draw a card").waitFor();
  const dropped = line;
  await dropped.close();
  await expect.poll(() => handOf(ann).count()).toBe(11);
  await expect.poll(() => line === dropped).toBe(false);
  held = undefined;
  await line.close();
  await expect.poll(() => handOf(ann).count()).toBe(10);
  expect(await pile.getAttribute("aria-label")).toContain(card);
});
