import { basename } from "node:path";
import { expect, test } from "vitest";
import { position } from "#games/number8/testing/position.ts";
import { EFFECTS, MUSIC, phaseSpeech, SPEECH } from "#games/number8/theme/audio.ts";
import { button, expectAccessible, PHONE, realSite } from "#tests/support/browser.ts";
import { playTurn, resume } from "#tests/support/number8/pages.ts";
import { decodeIn, loopJoinsIn } from "../../tools/audio/in-chromium.ts";
import { FOLDER } from "../../tools/number8-audio/catalogue.ts";

const site = realSite(undefined, { decodesAudio: true });
const fileOf = ({ url }) => `${FOLDER}/${basename(url).replace(/\?.*/, "")}`;

/** After the person's turn, the bot lays the phase with the longest caption. */
const botAboutToLay = () =>
  position({
    hands: ["R1 G5 B9 Y11", "R1 R2 R3 R4 R5 R6 R7 G9 B11 Y3 G12"],
    completed: [0, 3],
    deck: "B2 Y8",
  });

/** Keeps that phase's line going, so that no check has to race its end. */
function holdTheLine(device) {
  return device.addInitScript((held) => {
    const setTimer = window.setTimeout;
    window.setTimeout = (run, millis, ...rest) =>
      setTimer(run, millis === held ? 600_000 : millis, ...rest);
  }, phaseSpeech(4)[0].seconds * 1000);
}

function coveredBy(caption) {
  return caption.evaluate((element) => {
    const layer = element.closest("dialog") ?? document;
    const own = element.getBoundingClientRect();
    return [...layer.querySelectorAll("h1, h2, button, a, li, [role=status]")]
      .filter((other) => {
        const { left, right, top, bottom, width } = other.getBoundingClientRect();
        const meets = left < own.right && right > own.left && top < own.bottom && bottom > own.top;
        return meets && width > 1;
      })
      .map(({ outerHTML }) => outerHTML);
  });
}

function expectHealthyPeak(peak, name) {
  expect(peak, name).toBeLessThan(-1);
  expect(peak, name).toBeGreaterThan(-18);
}

test("every clip decodes to its length, neither silent nor clipped", async () => {
  const page = await site.open("about:blank");
  for (const effect of Object.values(EFFECTS)) {
    const { seconds, peak } = await decodeIn(page, fileOf(effect));
    expect(seconds, effect.url).toBeLessThan(1);
    expectHealthyPeak(peak, effect.url);
  }
  for (const line of SPEECH) {
    const { seconds, peak } = await decodeIn(page, fileOf(line));
    expect(seconds, line.url).toBeCloseTo(line.seconds, 1);
    expectHealthyPeak(peak, line.url);
  }
});

test.each([
  ["menu", 44_100],
  ["play", 48_000],
])("the %s loop joins at %i Hz with no gap or click, whatever the padding", async (name, rate) => {
  const page = await site.open("about:blank");
  const loop = MUSIC[name];
  const { seconds, peak } = await decodeIn(page, fileOf(loop));
  expect(seconds).toBeCloseTo(loop.seconds + 2 * loop.start, 1);
  expectHealthyPeak(peak, name);

  const joins = await loopJoinsIn(page, fileOf(loop), loop, rate);
  expect(joins).toHaveLength(4);
  for (const { level, mismatch, click } of joins) {
    expect(level).toBeGreaterThan(-45);
    expect(mismatch).toBeLessThan(level - 10);
    expect(click).toBeLessThan(-70);
  }
});

test("no sound is fetched before the first tap, and then only the table's tune loops", async () => {
  const fetched = [];
  async function before(device) {
    device.on("request", (request) => fetched.push(...(request.url().match(/audio-.*mp3/) ?? [])));
    await device.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.loops = [];
      AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.loop) window.loops.push(this.loopEnd - this.loopStart);
        start.apply(this, args);
      };
    });
  }
  const page = await resume(site, botAboutToLay(), { ...PHONE, before });
  await button(page, "Draw a card").waitFor();
  expect(fetched).toEqual([]);

  await button(page, "Draw a card").click();
  await expect
    .poll(() => page.evaluate(() => window.loops))
    .toEqual([expect.closeTo(MUSIC.play.seconds, 4)]);
  expect(fetched.filter((file) => file.includes("music"))).toEqual([
    expect.stringContaining("music-play"),
  ]);
  // A catchphrase fetched only when its phase is laid would arrive too late to be played.
  await expect.poll(() => fetched.filter((file) => file.includes("audio-phase"))).toHaveLength(8);
});

test("with every download failing, a caption still shows, clear of the turn and in a dialog", async () => {
  async function before(device) {
    await holdTheLine(device);
    await device.route("**/*.mp3", (route) => route.abort());
  }
  const page = await resume(site, botAboutToLay(), { ...PHONE, before });
  await playTurn(page);
  const caption = page.getByText("“You don’t win friends with salad!”");
  await caption.waitFor();
  await button(page, "Draw a card").waitFor();

  await page.setViewportSize({ width: 844, height: 340 });
  expect(await coveredBy(caption)).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  expect(await coveredBy(caption)).toEqual([]);
  await expectAccessible(page);

  await button(page, "Menu").click();
  await page.getByRole("dialog").locator(caption).waitFor();
  expect(await coveredBy(caption)).toEqual([]);
});
