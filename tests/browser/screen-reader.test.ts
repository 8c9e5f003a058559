// Each game is played to its end by someone who knows only what a screen reader says.

import { expect, test } from "vitest";
import { readBuiltInList } from "#games/battlewords/words/from-disk.ts";
import { stillPossible } from "#games/number-warmer/rules/clues.ts";
import { STANDARD_PHASES } from "#games/number8/rules/phases.ts";
import { makeLink } from "#games/number8/ui/phases/link.ts";
import { realSite } from "#tests/support/browser.ts";
import { startScreenReader } from "#tests/support/screen-reader.ts";

const site = realSite();

async function arriveAt(path, name, options = {}) {
  const page = await site.open(path, options);
  await page.locator("main").waitFor();
  return startScreenReader(page, name);
}

function expectNoEcho(announcements) {
  expect(announcements.filter((phrase, at) => phrase === announcements[at - 1])).toEqual([]);
}

test("Number Warmer tells whose turn it is, each verdict and who won", async () => {
  const player = await arriveAt("/number-warmer", "number-warmer");
  await player.goTo(/^textbox, Your name/);
  await player.type("Ann");
  await player.use(/^radio, Play an AI/);
  await player.use(/^button, START GAME/);
  await player.hear(/^heading, Pick your opponent/);
  await player.use(/^radio, Sparky/);
  await player.use(/^button, START GAME/);

  const VERDICT = /^(Ann|Sparky) guessed (\d+): ([A-Z ]+)\./;
  const guesses = () =>
    player
      .announcements()
      .flatMap((phrase) => (VERDICT.test(phrase) ? [VERDICT.exec(phrase)] : []))
      .map(([, who, number, verdict]) => ({ who, number: Number(number), verdict }));
  while ((await player.hear(/^polite: .*(Your turn!|CORRECT)/))[1] !== "CORRECT") {
    const possible = stillPossible(guesses());
    const guess = possible[Math.floor(possible.length / 2)];
    await player.goTo(/^textbox, Your guess/);
    await player.type(`${guess}{Enter}`);
    const [, verdict] = await player.peek(new RegExp(`^polite: Ann guessed ${guess}: (.*)`));
    expect(verdict).toMatch(/^CORRECT|Sparky is guessing…$/);
  }

  // Nothing was left out or said twice, or the clues would not add up.
  const heard = guesses();
  expect(heard.filter(({ who }, at) => who === heard[at - 1]?.who)).toEqual([]);
  expect(heard[0].verdict).toBe("FIRST GUESS");
  expect(stillPossible(heard.slice(0, -1))).toContain(heard.at(-1).number);
  await player.goTo(
    new RegExp(`^heading, ${heard.at(-1).who === "Ann" ? "You" : "Sparky"} got it!`),
  );
  await player.goTo(/^button, NEW GAME/);
  expectNoEcho(player.announcements());
});

test("BattleWords tells where words end, what each move found, and the score", async () => {
  const player = await arriveAt("/battlewords?seed=abc&v=1", "battlewords");
  const vocabulary = readBuiltInList("classic").map(({ word }) => word.toUpperCase());
  const [, radar] = await player.goTo(/^image, Radar: words end at (.*)/);
  const ends = radar.match(/[A-L]\d+/g);
  expect(ends).toHaveLength(6);
  const nameOf = ([col, row]) => `${"ABCDEFGHIJKL"[col]}${row + 1}`;
  const cellAt = (name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];
  const SOLVED = /^([A-Z]{4,})\b.* points/;
  const WON = /^dialog, You found all six!/;
  // The ending covers the board at once, and takes the place of the last move's news.
  const hearMove = async () =>
    (await player.hear(/^polite: |^dialog/)).input.replace("polite: ", "");

  /** Gives the letter in a cell, or nothing for water, and the news if it had to be revealed. */
  async function sound(cell) {
    if (Math.min(...cell) < 0) return {};
    const place = nameOf(cell);
    const [, state, known] = await player.goTo(new RegExp(`^gridcell, ${place}, (\\w+) ?([A-Z])?`));
    if (state !== "hidden") return { letter: known };
    await player.press("Enter");
    const news = await hearMove();
    expect(news).toMatch(
      new RegExp(`^(Hit! [A-Z] at ${place}|Only water at ${place})|${SOLVED.source}|${WON.source}`),
    );
    return { letter: /^Hit! (\w)/.exec(news)?.[1], news };
  }

  /** Uncovers a word backwards from its end until only one fits, and gives the news of it. */
  async function solve(end) {
    const [col, row] = cellAt(end);
    let letters = (await sound([col, row])).letter;
    const isAcross = (await sound([col - 1, row])).letter;
    for (let steps = 1; ; steps++) {
      const { letter, news = "" } = await sound(isAcross ? [col - steps, row] : [col, row - steps]);
      if (SOLVED.test(news) || WON.test(news)) return news;
      letters = letter + letters;
      const fits = vocabulary.filter((word) => word.endsWith(letters));
      if (fits.length !== 1) continue;
      await player.goTo(/^textbox, Your guess/);
      await player.type(`${fits[0]}{Enter}`);
      return hearMove();
    }
  }

  const news = [];
  for (const end of ends) news.push(await solve(end));
  expect(news).toEqual([...Array(5).fill(SOLVED), WON].map((each) => expect.stringMatching(each)));
  const ending = (await player.readTo(/^button, New game/)).join(" ");
  for (const each of news.slice(0, 5)) expect(ending).toContain(SOLVED.exec(each)[1]);
  expect(ending).toContain("POLL");
  expect(ending).toMatch(/\d+ points/);
  expectNoEcho(player.announcements());
});

const CARD = String.raw`(?:(?:red|blue|green|yellow) \d+|Wild|Skip)`;

/** What a beginner at Number 8 does on hearing each cue. */
const RESPONSES = [
  [/^polite: Your turn!/, draw],
  [/^polite: You can lay down/, (player) => player.use(/^button, Lay down/)],
  [/^polite: Lay these down/, (player) => player.use(/^button, Lay these down/)],
  [/^polite: Pick a card to hit/, (player) => player.use(/, can hit/)],
  [/^polite: Tap a lit group/, (player) => player.use(/hit here/)],
  [/^polite: Pick a card to discard/, discard],
  [/^heading, What is your Wild/, (player) => player.use(/^button, Wild as/)],
  [/^heading, Who gets skipped/, (player) => player.use(/^button, .*Phase \d, \d+ cards?/)],
  [/^heading, Discard .*\?/, (player) => player.use(/^button, Discard anyway/)],
  [/^heading, .* went out!/, (player) => player.use(/^button, Next round/)],
];

async function draw(player) {
  await player.use(/^button, Draw a card/);
  await player.hear(new RegExp(`^polite: ${CARD}, just drawn`));
}

async function discard(player) {
  const page = await player.readTo(/^button, Discard(?! pile)/, { from: /^main/ });
  const wanted = page.filter((phrase) => phrase.includes(": you have ")).join();
  const hand = page.flatMap((phrase) => new RegExp(`^button, (${CARD}),`).exec(phrase)?.[1] ?? []);
  const isSpare = (card) => card !== "Wild" && !new RegExp(`${card}\\b`).test(wanted);
  const card = hand.findLast(isSpare) ?? hand[0];
  await player.use(new RegExp(`^button, ${card},`), "previous");
  await player.use(new RegExp(`^button, Discard ${card}`));
}

test("Number 8 tells whose turn it is, what each player did, and who won", async () => {
  const link = makeLink("http://rumpus.test/number8", [STANDARD_PHASES[4], STANDARD_PHASES[1]]);
  const player = await arriveAt(link.replace("http://rumpus.test", ""), "number8", {
    before: (device) =>
      device.addInitScript(() => {
        if (location.host) localStorage["rumpus:number8:speed"] = '{"format":1,"value":"instant"}';
      }),
  });
  await player.use(/^button, Use these phases/);
  await player.use(/^button, Play 3 players/);

  const cues = [...RESPONSES.map(([cue]) => cue), /^heading, .* wins!/];
  const anyCue = new RegExp(cues.map(({ source }) => source).join("|"));
  for (;;) {
    const { input } = await player.hear(anyCue);
    const [, respond] = RESPONSES.find(([cue]) => cue.test(input)) ?? [];
    if (!respond) break;
    await respond(player);
  }
  await player.goTo(/^button, Play Again/);

  const heard = player.announcements();
  expectNoEcho(heard);
  // A bot's turn is told only when it is whole, and before the player is asked to move.
  const botsTurns = heard.filter((phrase) => /^(?!Player 1)\w+ (drew|took)/.test(phrase));
  expect(botsTurns).not.toEqual([]);
  expect(botsTurns.filter((phrase) => !/ (threw|hit|laid down)/.test(phrase))).toEqual([]);
  const story = heard.filter((phrase) =>
    /^([\w ]+ (drew|took)|First discard|Your turn!)/.test(phrase),
  );
  const beforeOwnTurns = story.filter((_, at) => story[at + 1]?.startsWith("Your turn!"));
  expect(beforeOwnTurns.filter((phrase) => !/ threw |^First discard/.test(phrase))).toEqual([]);
});
