import { beforeEach, expect, test, vi } from "vitest";
import { playTones, soundOn, speaker, wakeSpeakerOnInput } from "./speaker.ts";
import { startTones } from "./synthesiser.ts";

vi.mock("./synthesiser.ts");

const PING = [{ pitch: 440, length: 1 }];

wakeSpeakerOnInput();

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(startTones).mockClear();
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "running";
      destination = "loudspeaker";
      resume = vi.fn();
      suspend = vi.fn();
    },
  );
  speaker.set(undefined);
});

test("the first tap is painted before the speaker wakes, and is still heard", () => {
  document.body.click();
  playTones(PING);
  expect(speaker.get()).toBeUndefined();
  vi.runAllTimers();
  expect(vi.mocked(startTones).mock.calls).toEqual([["loudspeaker", PING]]);
  playTones(PING);
  expect(startTones).toHaveBeenCalledTimes(2);
});

test("a sound from before any tap is not saved up", () => {
  playTones(PING);
  document.body.click();
  vi.runAllTimers();
  expect(startTones).not.toHaveBeenCalled();
});

test("with the sound off, only the tap that turns it on wakes the speaker", () => {
  soundOn.set(false);
  document.body.click();
  vi.runAllTimers();
  expect(speaker.get()).toBeUndefined();
  document.body.click();
  soundOn.set(true);
  vi.runAllTimers();
  expect(speaker.get()).toBeDefined();
});

test("a speaker that was interrupted is resumed within the next tap", () => {
  document.body.click();
  vi.runAllTimers();
  speaker.get().state = "interrupted";
  document.body.click();
  expect(speaker.get().resume).toHaveBeenCalledOnce();
});

test("a muted speaker is suspended, through any taps, until the sound is turned on", () => {
  document.body.click();
  vi.runAllTimers();
  const context = speaker.get();
  soundOn.set(false);
  expect(context.suspend).toHaveBeenCalledOnce();
  context.state = "suspended";
  document.body.click();
  expect(context.resume).not.toHaveBeenCalled();
  soundOn.set(true);
  expect(context.resume).toHaveBeenCalledOnce();
});
