import { act, fireEvent, render, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import { RoomNotice } from "#web/room/screens/RoomNotice.tsx";
import { soundOn } from "#web/sound/speaker.ts";
import { fakeAudio } from "#web/sound/testing/audio.ts";
import { makeView } from "../../rules/view.ts";
import { afterMoves, position } from "../../testing/position.ts";
import { effectsVolume, musicVolume } from "../settings.ts";
import { AudioOptions } from "./AudioOptions.tsx";
import { Captions } from "./Captions.tsx";
import { useMusic } from "./sounds.ts";
import { TableAudio } from "./TableAudio.tsx";

const start = position({ hands: ["R1 G1 B1 R2 G2 B2 S R9", "G5", "G6"], drawn: true });
const ids = start.round.hands[0].map(({ id }) => id);
const laid = afterMoves(start, { type: "lay", groups: [ids.slice(0, 3), ids.slice(3, 6)] });
const skipped = afterMoves(laid, { type: "discard", card: ids[6], target: 2 });

function Game({ state }) {
  useMusic("play");
  return (
    <>
      <TableAudio view={makeView(state, 0)} held={[0]} />
      <Captions />
      <AudioOptions />
    </>
  );
}

const pass = (millis = 0) => act(() => vi.advanceTimersByTimeAsync(millis));
const heard = () => audio.played.map(({ url }) => url.match(/audio-([\w-]+)\.mp3/)[1]);
const caption = () => document.querySelector("[data-caption]")?.textContent;

async function show(first, ...later) {
  const page = render(<Game state={first} />);
  await pass(10_000);
  for (const state of later) {
    page.rerender(<Game state={state} />);
    await pass();
  }
  return page;
}

let audio;
let minutes = 0;
beforeEach(() => {
  audio = fakeAudio();
  // The game's players outlive a test, so its clock must not run backwards.
  minutes += 1;
  vi.advanceTimersByTime(minutes * 60_000);
  audio.wake();
});

test("a phase gets its catchphrase and then the burp, over ducked music and no Skip", async () => {
  await show(start, laid, skipped);
  expect(caption()).toBe("“Steamed hams!”");
  expect(audio.played[0].gain).toBeLessThan(1);
  await pass(2000);
  expect(caption()).toBe("“Number 8” [burp]");
  await pass(2000);
  expect(caption()).toBeUndefined();
  expect(audio.played[0].gain).toBe(1);
  expect(heard()).toEqual([
    "music-play",
    "card-play",
    "phase-steamed-hams",
    "card-discard",
    "event-number8",
  ]);
});

test("a caption takes its turn in the screen's slot, with any notice about the room", async () => {
  await show(laid, skipped);
  render(<NoticeSlot className="slot" />);
  render(<RoomNotice>Reconnecting</RoomNotice>);
  const shown = [...document.querySelector(".slot").children].map((each) => each.textContent);
  expect(shown).toEqual([caption(), "Reconnecting"]);
});

test("a reload replays nothing", async () => {
  await show(skipped, skipped);
  expect(heard()).toEqual(["music-play"]);
});

test("with the sound off there are still captions, until they are switched off too", async () => {
  soundOn.set(false);
  await show(laid, skipped);
  expect(caption()).toContain("I’m in danger!");
  expect(audio.fetched).toEqual([]);
  fireEvent.click(screen.getByRole("checkbox", { name: "Captions" }));
  expect(caption()).toBeUndefined();
});

test("leaving the table stops the speech and the music", async () => {
  (await show(start, laid)).unmount();
  await pass(10_000);
  const lasting = audio.played.filter(({ url }) => !url.includes("audio-card"));
  expect(lasting.map(({ stopped }) => stopped)).toEqual([true, true]);
});

test("music and effects have a volume each", async () => {
  await show(start);
  const slider = (name) => screen.getByRole("slider", { name });
  fireEvent.change(slider("Music"), { target: { value: "0" } });
  fireEvent.change(slider("Effects"), { target: { value: "35" } });
  expect([musicVolume.get(), effectsVolume.get()]).toEqual([0, 0.35]);
  expect(slider("Music").getAttribute("aria-valuetext")).toBe("Off");
  expect(audio.played[0].stopped).toBe(true);
});
