import { act, fireEvent, render, renderHook, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { soundOn } from "#web/sound/speaker.ts";
import { startTones } from "#web/sound/synthesiser.ts";
import { fakeAudio, hideTab } from "#web/sound/testing/audio.ts";
import { Settings } from "../menu/Settings.tsx";
import { useMoveSounds } from "../useMoves.ts";
import { EFFECTS } from "./effects.ts";
import { effectsVolume, musicVolume, NIGHT_WATCH, playSound, useMusic } from "./sounds.ts";

vi.mock("#web/sound/synthesiser.ts");

async function settle() {
  await act(async () => {});
  await act(() => vi.dynamicImportSettled());
  await act(() => vi.advanceTimersByTimeAsync(0));
}
const heard = () => startTones.mock.calls.map(([, tones]) => tones);
const playing = () => audio.played.filter(({ stopped }) => !stopped);

async function slide(name, value) {
  fireEvent.change(screen.getByRole("slider", { name }), { target: { value } });
  await settle();
}

function Game() {
  useMusic();
  return <Settings />;
}

let audio;
beforeEach(() => {
  startTones.mockClear();
  audio = fakeAudio();
});

const solve = { text: "SHIP", points: 6 };

test.each([
  ["miss", { latest: { kind: "miss" } }],
  ["hit", { latest: { kind: "hit" } }],
  ["hint", { latest: { kind: "hit", hinted: true } }],
  ["hint", { latest: { kind: "clue" } }],
  ["right", { latest: { kind: "hit", solve } }],
  ["right", { latest: { kind: "right", solve } }],
  ["wrong", { latest: { kind: "wrong" } }],
  ["won", { latest: { kind: "right", solve }, ending: "all-solved" }],
  ["lost", { latest: { kind: "wrong" }, ending: "out-of-guesses" }],
  ["lost", { latest: { kind: "gave-up" }, ending: "gave-up" }],
])("%s is heard once for %j, and not on a reload", (effect, view) => {
  audio.wake();
  const { rerender } = renderHook(useMoveSounds, { initialProps: { sequence: 4, view } });
  expect(heard()).toEqual([]);
  rerender({ sequence: 5, view });
  rerender({ sequence: 5, view: { ...view } });
  expect(heard()).toEqual([EFFECTS[effect]]);
});

test.each([
  ["at zero volume", () => effectsVolume.set(0)],
  ["with the site's sound off", () => soundOn.set(false)],
  ["in a hidden tab", () => hideTab(true)],
])("effects are silent %s", (_, silence) => {
  audio.wake();
  silence();
  playSound("hit");
  expect(heard()).toEqual([]);
});

test("music is not fetched before the first tap", async () => {
  render(<Game />);
  await settle();
  expect(audio.fetched).toEqual([]);
  audio.wake();
  await settle();
  expect(playing()).toMatchObject([{ url: NIGHT_WATCH.url }]);
});

test("music is not fetched while its volume is zero, which leaves the effects alone", async () => {
  musicVolume.set(0);
  render(<Game />);
  audio.wake();
  await slide("Effects", "40");
  expect([audio.fetched, effectsVolume.get(), heard()]).toEqual([[], 0.4, [EFFECTS.miss]]);
  await slide("Music", "30");
  expect(playing()).toHaveLength(1);
});

test("music follows its slider and the site's switch, and stops with the page", async () => {
  const { unmount } = render(<Game />);
  audio.wake();
  await slide("Music", "0");
  expect(playing()).toHaveLength(0);
  await slide("Music", "60");
  expect(playing()).toHaveLength(1);
  act(() => soundOn.set(false));
  expect(playing()).toHaveLength(0);
  act(() => soundOn.set(true));
  expect(playing()).toHaveLength(1);
  unmount();
  await settle();
  expect(playing()).toHaveLength(0);
});

test("when the music cannot be downloaded, the effects still play", async () => {
  audio.respond = () => Promise.reject(new TypeError("Failed to fetch"));
  render(<Game />);
  audio.wake();
  await settle();
  playSound("hit");
  expect([audio.fetched.length, audio.played, heard()]).toEqual([1, [], [EFFECTS.hit]]);
});
