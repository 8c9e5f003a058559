import { expect, test } from "vitest";
import { EFFECTS } from "#games/battlewords/ui/audio/effects.ts";
import { NIGHT_WATCH } from "#games/battlewords/ui/audio/sounds.ts";
import { giveUp, tile } from "#tests/support/battlewords/pages.ts";
import { button, realSite } from "#tests/support/browser.ts";
import { decodeIn, loopJoinsIn, renderTonesIn } from "../../tools/audio/in-chromium.ts";
import { FILE, PASS } from "../../tools/battlewords-audio/night-watch.ts";

const site = realSite(undefined, { decodesAudio: true });
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test("the music joins with no gap or click, and every effect starts at once and does not clip", async () => {
  const page = await site.open("about:blank");
  expect(NIGHT_WATCH).toMatchObject({ start: PASS.start, seconds: expect.closeTo(PASS.seconds) });
  const { seconds, peak } = await decodeIn(page, FILE);
  expect(seconds).toBeCloseTo(PASS.seconds + 2 * PASS.start, 1);
  expect(peak).toBeLessThan(-3);

  const joins = await loopJoinsIn(page, FILE, NIGHT_WATCH, 44_100);
  expect(joins).toHaveLength(4);
  for (const { level, mismatch, click } of joins) {
    expect(level).toBeGreaterThan(-45);
    expect(mismatch).toBeLessThan(level - 10);
    expect(click).toBeLessThan(-70);
  }

  const FRAME = Math.round(44_100 / 60);
  for (const [name, tones] of Object.entries(EFFECTS)) {
    const { samples } = await renderTonesIn(page, tones);
    expect(peakOf(samples.subarray(0, FRAME)), name).toBeGreaterThan(0.03);
    expect(peakOf(samples), name).toBeLessThan(0.8);
  }
});

test("music starts at the first tap, plays through the end, and still obeys the sound switch", async () => {
  const fetched = [];
  async function before(device) {
    device.on("request", (request) => fetched.push(...(request.url().match(/\.mp3$/) ?? [])));
    await device.addInitScript(() => {
      const { start, stop } = AudioBufferSourceNode.prototype;
      window.music = [];
      for (const [name, original] of Object.entries({ start, stop })) {
        AudioBufferSourceNode.prototype[name] = function (...args) {
          if (this.loop) window.music.push(name);
          original.apply(this, args);
        };
      }
    });
  }
  const page = await site.open("/battlewords", { before });
  const music = () => page.evaluate(() => window.music);
  const cell = tile(page);
  await cell.waitFor();
  expect(fetched).toEqual([]);
  await cell.click();
  await expect.poll(music).toEqual(["start"]);

  await giveUp(page);
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Sound" }).uncheck();
  await page.getByRole("checkbox", { name: "Sound" }).check();
  expect(await music()).toEqual(["start", "stop", "start"]);
  expect(fetched).toHaveLength(1);
});
