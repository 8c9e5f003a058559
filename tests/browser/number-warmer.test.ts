import { resolve } from "node:path";
import { expect, test } from "vitest";
import { trickyChances } from "#games/number-warmer/rules/clues.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  realSite,
} from "#tests/support/browser.ts";
import {
  generateId,
  history,
  isOver,
  playSparky,
  playToTheEnd,
  seatTwo,
  startFromLobby,
  takeTurn,
  type,
  whoseTurn,
} from "#tests/support/number-warmer-pages.ts";
import { FROM_SOURCE, startRumpus } from "#tests/support/rumpus-process.ts";

const [bun, main] = FROM_SOURCE;
const NO_PAUSES = [bun, "--preload", resolve("tests/support/no-pauses.ts"), main];
const site = realSite(() => startRumpus({ command: NO_PAUSES }));
const lobby = (options) => site.open("/number-warmer", options);

async function twoDevices() {
  const pages = await Promise.all([lobby(), lobby(DESKTOP)]);
  await seatTwo(...pages);
  return pages;
}

/** A first guess wins one game in a hundred. Then there is no mid-game, so deal again. */
async function reachMidGame(pages) {
  await takeTurn(pages);
  if (!(await isOver(pages[0]))) return;
  await button(pages[0], "NEW GAME").click();
  for (const page of pages) await expect.poll(() => history(page)).toEqual([]);
  await reachMidGame(pages);
}

test("two people on two devices play to the end, reload on the way, and play again", async () => {
  const [ann, ben] = await twoDevices();
  await reachMidGame([ann, ben]);
  const [first] = await history(ann);
  await button(ben, "How to play").focus();
  await ben.keyboard.type("42");
  await ann.getByRole("switch", { name: "Number line" }).click();
  await ben.reload();
  await expect.poll(() => history(ben)).toEqual([first]);
  expect(await ben.getByRole("textbox", { name: "Your guess" }).inputValue()).toBe("42");
  await ben.getByText(/^Still possible/).waitFor();

  const mover = await whoseTurn([ann, ben]);
  expect(await mover.title()).toContain("Your turn!");
  await type(mover, ` 0${first.number} `);
  expect(await mover.getByRole("alert").innerText()).toContain(`${first.number} has been guessed`);
  for (const page of [ann, ben]) {
    await expectNoScrolling(page);
    await expectAccessible(page);
  }

  await playToTheEnd([ann, ben]);
  const guesses = await history(ann);
  expect(await history(ben)).toEqual(guesses);
  const [winner, loser] = guesses.at(-1).player === "Ann" ? [ann, ben] : [ben, ann];
  await winner.getByRole("heading", { name: "You got it!" }).waitFor();
  await expectAccessible(loser);
  await button(loser, "NEW GAME").click();
  await expect.poll(() => history(winner)).toEqual([]);
  expect(await winner.getByText("1 win you").count()).toBe(1);
});

test("two tabs of one browser are two players, and each keeps its seat", async () => {
  const ann = await lobby();
  const ben = await ann.context().newPage();
  await ben.goto("/number-warmer");
  await seatTwo(ann, ben);
  await Promise.all([ann.reload(), ben.reload()]);
  for (const [page, name] of [
    [ann, "Ann"],
    [ben, "Ben"],
  ]) {
    expect(await page.getByRole("listitem").filter({ hasText: "you" }).innerText()).toContain(name);
  }
  await playToTheEnd([ann, ben]);
  expect(await isOver(ben)).toBe(true);

  await button(ben, "Back to LOBBY").click();
  await button(ann, "Wait for a new guest").click();
  await ann.getByText("Waiting for a guest").waitFor();
  expect(await ann.getByRole("listitem").first().innerText()).toContain("Ann");
});

test("both players carry on, without reloading, after the server is killed", async () => {
  const pages = await twoDevices();
  await reachMidGame(pages);
  const [first] = await history(pages[0]);
  const mover = await whoseTurn(pages);
  await site.server.kill("SIGKILL");
  for (const page of pages) await page.getByText("Reconnecting…").waitFor();
  await type(mover, 77);

  await site.server.relaunch();
  for (const page of pages) {
    await expect.poll(() => history(page)).toMatchObject([first, { number: 77 }]);
  }
  await playToTheEnd(pages);
  expect(await isOver(pages[1])).toBe(true);
});

test("NEW GAME in mid-game needs agreement, and leaving tells the other player", async () => {
  const [ann, ben] = await twoDevices();
  await reachMidGame([ann, ben]);
  await button(ann, "NEW GAME").click();
  await button(ben, "Keep playing").click();
  await ann.getByText("Ben wants to finish this game.").waitFor();
  await button(ann, "NEW GAME").click();
  await button(ben, "Agree").click();
  await expect.poll(() => history(ann)).toEqual([]);

  await button(ann, "Back to LOBBY").click();
  expect(await ben.getByRole("alert").innerText()).toBe("Ann left the game.");
  await button(ben, "Wait for a new guest").click();
  const gameId = await ben.getByRole("status", { name: "Game ID" }).innerText();
  await startFromLobby(ann, { name: "Cy", way: "Join a game", gameId });
  await playToTheEnd([ann, ben]);
  expect(await isOver(ben)).toBe(true);
});

test("an opponent who vanishes shows as away, and after a minute need not be waited for", async () => {
  const ann = await lobby({ before: (device) => device.clock.install() });
  const ben = await lobby();
  await seatTwo(ann, ben);
  await ben.goto("/");
  await ann.getByText("away", { exact: true }).waitFor();
  await ann.clock.fastForward(60_000);
  await button(ann, "Wait for a new guest").waitFor();

  await ben.getByRole("link", { name: /Ben and Ann/ }).click();
  await expect.poll(() => button(ann, "Wait for a new guest").count()).toBe(0);
});

test("a guest can join before the host starts, and the host's reload keeps the ID", async () => {
  const [ann, ben] = await Promise.all([lobby(), lobby()]);
  await expectAccessible(ann);
  await startFromLobby(ann, { name: "<i>Ann</i>", way: "Host a game" });
  const gameId = await generateId(ann);
  await ann.reload();
  expect(await ann.getByRole("status", { name: "Game ID" }).innerText()).toBe(gameId);
  await expectAccessible(ann);
  await startFromLobby(ben, { name: "Ben", way: "Join a game", gameId });
  await ben.getByText("Waiting for <i>Ann</i> to start").waitFor();
  await ann.getByText("Ben has joined").waitFor();
  await button(ann, "START GAME").click();
  await ben.getByText("Who goes first?").waitFor();
});

test("a seat open in two tabs ends in both when one leaves", async () => {
  const [ann] = await twoDevices();
  const twin = await ann.context().newPage();
  await twin.goto(ann.url());
  await button(twin, "Back to LOBBY").click();
  await ann.getByRole("heading", { name: "This seat is not yours" }).waitFor();
});

test("with the server down, host setup and a way back in both say so, then carry on", async () => {
  const page = await lobby();
  await startFromLobby(page, { name: "Ann", way: "Host a game" });
  const gameId = await generateId(page);
  await site.server.kill("SIGTERM");
  expect(await page.getByRole("alert").innerText()).toContain("The server cannot be reached");
  await page.goBack();
  await page.getByRole("link", { name: /Carry on/ }).click();
  await page.getByText("Still trying to reach the server").waitFor();
  await site.server.relaunch();
  expect(await page.getByRole("status", { name: "Game ID" }).innerText()).toBe(gameId);
});

test("one player beats or loses to Sparky, and is remembered by name", async () => {
  const page = await lobby();
  await playSparky(page);
  await playToTheEnd([page]);
  await page.getByRole("heading", { name: /got it!/ }).waitFor();
  await page.goto("/number-warmer");
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ann");
});

test("a tricky number is hunted down, and shows its path", async () => {
  const page = await lobby();
  await playSparky(page, { tricky: true });
  const likeliest = (guesses) => [...trickyChances(guesses)].sort((a, b) => b[1] - a[1])[0][0];
  await playToTheEnd([page], likeliest);
  const [end] = (await page.getByText("Its path:").innerText()).match(/\d+/g).slice(-1);
  const points = await page.getByRole("figure").locator("polyline").getAttribute("points");
  const guesses = await history(page);
  expect([points.split(" ").length, Number(end)]).toEqual([guesses.length, guesses.at(-1).number]);
});
