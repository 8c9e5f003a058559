import { resolve } from "node:path";
import { expect, test } from "vitest";
import { trickyChances } from "#games/number-warmer/rules/clues.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  realSite,
} from "#tests/support/browser.ts";
import {
  generateId,
  halve,
  history,
  isOver,
  playSparky,
  playToTheEnd,
  seatTwo,
  startFromLobby,
  takeTurn,
  type,
  whoseTurn,
} from "#tests/support/number-warmer/pages.ts";
import { FROM_SOURCE, startRumpus } from "#tests/support/rumpus-process.ts";

const [bun, main] = FROM_SOURCE;
const NO_PAUSES = [bun, "--preload", resolve("tests/support/no-pauses.ts"), main];
const site = realSite(() => startRumpus({ command: NO_PAUSES }));
const lobby = (options) => site.open("/number-warmer", options);

const wins = async (page) =>
  Number.parseInt(await page.getByText(/^\d+ wins? you$/).textContent(), 10);

const likeliest = (guesses) => [...trickyChances(guesses)].sort((a, b) => b[1] - a[1])[0][0];

async function twoDevices(first, second) {
  const pages = await Promise.all([lobby(first), lobby(second)]);
  await seatTwo(...pages);
  return pages;
}

/** A first guess wins one game in a hundred. Then there is no mid-game, so deal again. */
async function reachMidGame(pages) {
  await takeTurn(pages);
  if (!(await isOver(pages[0]))) return;
  for (const page of pages) {
    await button(page, "NEW GAME").click();
    await expect.poll(() => history(page)).toEqual([]);
  }
  await reachMidGame(pages);
}

test("two people on two devices play through a reload and a killed server, and play again", async () => {
  const [ann, ben] = await twoDevices(PHONE, DESKTOP);
  await reachMidGame([ann, ben]);
  const [first] = await history(ann);
  const wonBefore = { Ann: await wins(ann), Ben: await wins(ben) };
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

  await site.server.kill("SIGKILL");
  for (const page of [ann, ben]) await page.getByText("Reconnecting…").waitFor();
  await type(mover, 77);
  await site.server.relaunch();
  for (const page of [ann, ben]) {
    await expect.poll(() => history(page)).toMatchObject([first, { number: 77 }]);
  }

  await playToTheEnd([ann, ben]);
  const guesses = await history(ann);
  expect(await history(ben)).toEqual(guesses);
  const [winner, loser] = guesses.at(-1).player === "Ann" ? [ann, ben] : [ben, ann];
  await winner.getByRole("heading", { name: "You got it!" }).waitFor();
  await winner.getByText(/^You lead (Ann|Ben) |are level/).waitFor();
  await expectAccessible(loser);

  // The winner leaves the page, and the loser starts the next game meanwhile.
  await winner.goto("/");
  await button(loser, "NEW GAME").click();
  await expect.poll(() => history(loser)).toEqual([]);
  await winner.getByRole("link", { name: /Ann and Ben|Ben and Ann/ }).click();
  await winner.getByRole("heading", { name: "You got it!" }).waitFor();
  expect(await history(winner)).toEqual(guesses);
  await button(winner, "NEW GAME").click();
  await expect.poll(() => history(winner)).toEqual([]);
  expect(await wins(winner)).toBe(wonBefore[guesses.at(-1).player] + 1);
});

test("a first visitor plays Sparky with no name, and the game is in the record once", async () => {
  const page = await lobby();
  await startFromLobby(page, { name: "", way: "Play an AI" });
  await page.getByRole("radio", { name: /^Sparky/ }).check();
  await button(page, "START GAME").click();
  await playToTheEnd([page]);
  const won = Number((await history(page)).at(-1).player === "You");
  await page.reload();
  await page.getByText(/Sparky \(Medium\).* 1 to 0\.$/).waitFor();
  await expectNoScrolling(page);

  await button(page, "Back to LOBBY").click();
  await button(page, "Record").click();
  const score = page.getByRole("article", { name: "Sparky (Medium)" }).getByRole("definition");
  await expect.poll(() => score.allTextContents()).toEqual([`${won}`, `${1 - won}`, "0"]);
  await expectAccessible(page);
});

/** Sparky opens half of the games, and wins one in a hundred of those at once. Then deal again. */
async function reachFirstTurn(page) {
  while (!(await whoseTurn([page]))) {
    await button(page, "NEW GAME").click();
    await page.getByRole("group", { name: "Game over" }).waitFor({ state: "detached" });
  }
}

const opening = (page) => page.getByRole("button", { name: /^Try \d+$/ }).first();
const ownGuesses = async (page) => (await history(page)).filter(({ player }) => player === "Ann");

test("from the home page, a returning player makes a whole guess in three taps", async () => {
  const page = await lobby();
  await playSparky(page);
  await reachFirstTurn(page);
  await takeTurn([page]);

  await page.goto("/");
  await page
    .getByRole("link", { name: /^Number Warmer/ })
    .and(page.locator('[href="/number-warmer"]'))
    .tap();
  await page.getByRole("button", { name: /^Play Sparky \(Medium\)/ }).tap();
  await reachFirstTurn(page);
  await expectAccessible(page);
  await opening(page).tap();
  await expect.poll(() => ownGuesses(page)).toHaveLength(1);
});

test("every tap is answered while the server's answers are held back", async () => {
  let line = Promise.resolve();
  /** Holds back all that the server says until `check` has passed. */
  async function withNoAnswer(check) {
    const held = Promise.withResolvers();
    line = held.promise;
    await check();
    held.resolve();
  }
  const page = await lobby({
    serviceWorkers: "block",
    async before(device) {
      await device.route("**/api/number-warmer/ai", (route) => line.then(() => route.continue()));
      await device.routeWebSocket("**/ws", (socket) => {
        socket.connectToServer().onMessage((message) => line.then(() => socket.send(message)));
      });
    },
  });
  const busy = (name) => button(page, name).and(page.locator("[aria-busy=true]")).waitFor();
  const guessBox = page.getByRole("textbox", { name: "Your guess" });
  const awaited = page.locator("tfoot td");

  await withNoAnswer(async () => {
    await playSparky(page);
    await busy("START GAME");
  });
  await reachFirstTurn(page);
  await withNoAnswer(async () => {
    await page.getByRole("switch", { name: "Number line" }).click();
    await page.getByRole("switch", { checked: true }).waitFor();
    await button(page, "NEW GAME").click();
    await button(page, "Start over").click();
    await busy("NEW GAME");
  });
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });

  await reachFirstTurn(page);
  const before = await history(page);
  const number = halve(before);
  await withNoAnswer(async () => {
    await type(page, number);
    await page.getByText(`Is it ${number}?`).waitFor();
    expect(await awaited.allTextContents()).toEqual([
      "Ann",
      `${before.length + 1}`,
      `${number}`,
      "",
    ]);
    expect([await guessBox.inputValue(), await history(page)]).toEqual(["", before]);
  });
  await expect.poll(() => ownGuesses(page)).toMatchObject([{ number }]);
  expect(await awaited.count()).toBe(0);
});

test("two tabs of one browser are two players, and a seat open in two tabs ends in both", async () => {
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

  const twin = await ann.context().newPage();
  await twin.goto(ben.url());
  await button(twin, "Back to LOBBY").click();
  await ben.getByRole("heading", { name: "This seat is not yours" }).waitFor();
  await button(ann, "Wait for a new guest").click();
  await ann.getByText("Waiting for a guest").waitFor();
  expect(await ann.getByRole("listitem").first().innerText()).toContain("Ann");
});

test("a player is told when the other wants a new game, vanishes, returns or leaves", async () => {
  const [ann, ben] = await twoDevices({ before: (device) => device.clock.install() });
  await reachMidGame([ann, ben]);
  await button(ann, "NEW GAME").click();
  await button(ben, "Keep playing").click();
  await ann.getByText("Ben wants to finish this game.").waitFor();
  await button(ann, "NEW GAME").click();
  await button(ben, "Agree").click();
  await expect.poll(() => history(ann)).toEqual([]);

  await ben.goto("/");
  await ann.getByText("away", { exact: true }).waitFor();
  await ann.clock.fastForward(60_000);
  await button(ann, "Wait for a new guest").waitFor();
  await ben.getByRole("link", { name: /Ben and Ann/ }).click();
  await expect.poll(() => button(ann, "Wait for a new guest").count()).toBe(0);

  await button(ann, "Back to LOBBY").click();
  await button(ann, "Leave the game").click();
  expect(await ben.getByRole("alert").innerText()).toBe("Ann left the game.");
  await button(ben, "Wait for a new guest").click();
  const gameId = await ben.getByRole("status", { name: "Game ID" }).innerText();
  await startFromLobby(ann, { name: "Cy", way: "Join a game", gameId });
  await playToTheEnd([ann, ben]);
  expect(await isOver(ben)).toBe(true);
});

test("an ID outlasts a reload and a stopped server, and a guest can join before the start", async () => {
  const ann = await lobby();
  await expectAccessible(ann);
  await startFromLobby(ann, { name: "<i>Ann</i>", way: "Host a game" });
  const gameId = await generateId(ann);
  await expectAccessible(ann);

  await site.server.kill("SIGTERM");
  // A server that is still stopping may also have told the page that it is restarting.
  await ann.getByRole("alert").filter({ hasText: "The server cannot be reached" }).waitFor();
  await ann.goBack();
  await ann.getByRole("link", { name: /Carry on/ }).click();
  await ann.getByText("Still trying to reach the server").waitFor();
  await site.server.relaunch();
  expect(await ann.getByRole("status", { name: "Game ID" }).innerText()).toBe(gameId);
  await ann.reload();
  expect(await ann.getByRole("status", { name: "Game ID" }).innerText()).toBe(gameId);

  const ben = await lobby();
  await startFromLobby(ben, { name: "Ben", way: "Join a game", gameId });
  await ben.getByText("Waiting for <i>Ann</i> to start").waitFor();
  await ann.getByText("Ben has joined").waitFor();
  await Promise.all([
    ben.getByText("Who goes first?").waitFor(),
    button(ann, "START GAME").click(),
  ]);
});

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

test("one player plays Sparky to the end by keyboard alone, and is remembered by name", async () => {
  const page = await lobby(DESKTOP);
  const { keyboard } = page;
  await tabTo(page, page.getByRole("textbox", { name: "Your name" }));
  await keyboard.type("Ann");
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "Enter"]) await keyboard.press(key);
  await tabTo(page, page.getByRole("radio", { name: /^Sparky/ }));
  await keyboard.press("Enter");
  while (await whoseTurn([page])) {
    const before = await history(page);
    await keyboard.type(`${halve(before)}\n`);
    await page.locator("tbody tr").nth(before.length).waitFor();
  }
  await page.getByRole("heading", { name: /got it!/ }).waitFor();
  await tabTo(page, button(page, "Back to LOBBY"));
  await keyboard.press("Enter");
  await button(page, "START GAME").waitFor();
  await page.reload();
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ann");
});

test("Back closes what is in front, and then leaves a way back to the game", async () => {
  const page = await lobby();
  await playSparky(page);
  await whoseTurn([page]);
  const address = page.url();
  const backCloses = async (name, shown) => {
    await button(page, name).click();
    await shown.waitFor();
    await page.goBack();
    await shown.waitFor({ state: "hidden" });
    expect(page.url()).toBe(address);
  };
  await backCloses("How to play", button(page, "Got it"));
  await backCloses("Settings", page.getByRole("dialog"));
  await playToTheEnd([page]);
  await backCloses("See the history", button(page, "See the result"));
  await backCloses("Review the game", page.getByRole("dialog"));
  await page.goBack();
  await page.getByRole("link", { name: "Carry on: Ann and Sparky" }).click();
  await page.getByRole("heading", { name: /got it!/ }).waitFor();
});

test("a game goes on to its end when no more code can be downloaded", async () => {
  const before = (device) => device.route("**/extras-*.js", (route) => route.abort());
  const page = await lobby({ serviceWorkers: "block", before });
  await button(page, "START GAME").waitFor();
  await page.route("**/assets/**/*.js", (route) => route.abort());
  await playSparky(page, { tricky: true });
  await page.getByRole("switch", { name: "Number line" }).click();
  await page.getByText(/^Still possible|^It was/).waitFor({ state: "attached" });
  await playToTheEnd([page], likeliest);
  await page.getByText("Its path:").waitFor();
  await button(page, "Review the game").click();
  await button(page.getByRole("dialog"), "Close").click();
  await page.getByRole("heading", { name: /got it!/ }).waitFor();
});

test("a tricky number is hunted down, and shows its path", async () => {
  const page = await lobby();
  await playSparky(page, { tricky: true });
  await playToTheEnd([page], likeliest);
  const [end] = (await page.getByText("Its path:").innerText()).match(/\d+/g).slice(-1);
  const beads = await page.getByRole("figure").locator("[data-verdict]").count();
  const guesses = await history(page);
  expect([beads, Number(end)]).toEqual([guesses.length, guesses.at(-1).number]);
});
