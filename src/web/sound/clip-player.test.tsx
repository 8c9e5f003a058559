import { beforeEach, expect, test, vi } from "vitest";
import { makeObservable } from "../state/observable.ts";
import { makeChannel } from "./channel.ts";
import { makeClipPlayer } from "./clip-player.ts";
import { soundOn } from "./speaker.ts";
import { fakeAudio, hideTab } from "./testing/audio.ts";

const [A, B, C] = [{ url: "a", gain: 0.5 }, { url: "b" }, { url: "c" }];
const pass = (millis = 0) => vi.advanceTimersByTimeAsync(millis);
const playing = () => audio.played.filter(({ stopped }) => !stopped).map(({ url }) => url);

let audio, volume, player;
beforeEach(() => {
  audio = fakeAudio();
  volume = makeObservable(1);
  player = makeClipPlayer(makeChannel(volume), [A, B, C], 2);
});

test("nothing is fetched before the first tap, and then everything is, once", async () => {
  player.play(A);
  audio.wake();
  await pass();
  expect(audio.fetched).toEqual([]);
  player.play(B);
  player.play(A);
  await pass();
  expect(audio.fetched).toEqual(["b", "a", "c"]);
  expect(audio.played).toMatchObject([
    { url: "b", gain: 1 },
    { url: "a", gain: 0.5 },
  ]);
});

test.each([
  ["the site's switch", () => soundOn.set(false)],
  ["zero volume", () => volume.set(0)],
  ["a hidden tab", () => hideTab(true)],
])("%s silences what is playing, and starts nothing more", async (_, silence) => {
  audio.wake();
  player.play(B);
  await pass();
  silence();
  player.play(C);
  await pass();
  const [fader] = audio.connected();
  expect(fader).toBe(0);
  expect(playing()).toEqual(["b"]);
});

test("a burst neither doubles a clip nor piles up", async () => {
  audio.wake();
  for (const clip of [A, A, B, A, B, C]) player.play(clip);
  await pass();
  expect(audio.played).toHaveLength(3);
  expect(playing()).toEqual(["b", "c"]);
});

test.each([
  ["is refused", async () => ({ ok: false })],
  ["breaks", () => Promise.reject(new TypeError("offline"))],
])("a download that %s is silent, and only that clip is tried again", async (_, fail) => {
  const working = audio.respond;
  audio.respond = fail;
  audio.wake();
  player.play(A);
  await pass(1000);
  expect(audio.played).toEqual([]);
  audio.respond = working;
  player.play(A);
  await pass();
  expect(playing()).toEqual(["a"]);
  expect(audio.fetched).toEqual(["a", "b", "c", "a"]);
});

test("a clip that arrives late, or is called off, is not played", async () => {
  audio.respond = () => new Promise((resolve) => setTimeout(resolve, 1000, { ok: true }));
  audio.wake();
  player.play(A);
  await pass(1000);
  player.play(B)();
  await pass();
  expect(audio.played).toEqual([]);
});

test("clips are not saved up while the device has suspended sound", async () => {
  audio.wake();
  audio.context.state = "suspended";
  player.play(A);
  await pass();
  expect(audio.played).toEqual([]);
});

test("two hours of clips leave only the fader connected", async () => {
  audio.wake();
  for (let second = 0; second < 7200; second += 4) {
    player.play(A);
    await pass(4000);
    audio.played.at(-1).finish();
  }
  expect(audio.played).toHaveLength(1800);
  expect(audio.connected()).toHaveLength(1);
  expect(audio.fetched).toHaveLength(3);
});
