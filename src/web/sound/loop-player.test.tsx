import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { makeObservable } from "../state/observable.ts";
import { makeChannel } from "./channel.ts";
import { makeLoopPlayer } from "./loop-player.ts";
import { soundOn } from "./speaker.ts";
import { fakeAudio, hideTab } from "./testing/audio.ts";

const MENU = { url: "menu", start: 0.5, seconds: 60 };
const PLAY = { url: "play", start: 0.5, seconds: 70 };
const settle = () => vi.advanceTimersByTimeAsync(0);

let audio, speech, player, releases;
async function request(loop) {
  releases.push(player.request(loop));
  await settle();
  return releases.at(-1);
}

beforeEach(() => {
  audio = fakeAudio();
  speech = makeObservable(undefined);
  player = makeLoopPlayer(makeChannel(makeObservable(1)), speech);
  releases = [];
});
afterEach(() => {
  for (const release of releases) release();
});

test("music is fetched only once it can be heard", async () => {
  soundOn.set(false);
  await request(MENU);
  audio.wake();
  await settle();
  expect(audio.fetched).toEqual([]);
  soundOn.set(true);
  await settle();
  expect(audio.fetched).toEqual(["menu"]);
  expect(audio.played).toMatchObject([{ url: "menu", offset: 0.5, gain: 1 }]);
});

test("a tune carries on from screen to screen, and fades into a different one", async () => {
  audio.wake();
  (await request(MENU))();
  const leaveSetup = await request(MENU);
  expect(audio.played).toMatchObject([{ url: "menu", stopped: false }]);
  leaveSetup();
  const leaveGame = await request(PLAY);
  expect(audio.played).toMatchObject([
    { url: "menu", gain: 0, stopped: true },
    { url: "play", gain: 1, stopped: false },
  ]);
  leaveGame();
  await settle();
  expect(audio.connected()).toHaveLength(1);
});

test("music ducks under speech", async () => {
  audio.wake();
  await request(PLAY);
  speech.set("Monorail!");
  expect(audio.played[0].gain).toBe(0.2);
  speech.set(undefined);
  expect(audio.played[0].gain).toBe(1);
});

test("music pauses in a hidden tab, and goes on from the same bar", async () => {
  audio.wake();
  await request(MENU);
  audio.context.currentTime = 75;
  hideTab(true);
  audio.context.currentTime = 500;
  expect(audio.played).toMatchObject([{ stopped: true }]);
  hideTab(false);
  expect(audio.played[1]).toMatchObject({ offset: 15.5, stopped: false });
  expect(audio.fetched).toHaveLength(1);
});

test("a tune that is no longer wanted when it arrives is not played", async () => {
  audio.respond = () => new Promise((resolve) => setTimeout(resolve, 1000, { ok: true }));
  audio.wake();
  (await request(MENU))();
  await vi.advanceTimersByTimeAsync(1000);
  expect(audio.played).toEqual([]);
});

test("a failed download is tried again when the player comes back, not in a loop", async () => {
  const working = audio.respond;
  audio.respond = async () => ({ ok: false });
  audio.wake();
  await request(MENU);
  expect([audio.fetched.length, audio.played.length]).toEqual([1, 0]);
  audio.respond = working;
  hideTab(true);
  hideTab(false);
  await settle();
  expect(audio.played).toHaveLength(1);
});
