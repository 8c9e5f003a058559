import { cleanup, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { StrictMode } from "react";
import { beforeEach, expect, test, vi } from "vitest";
import { forgetLocalRooms } from "#web/room/local-room.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { number8 } from "../../rules/game.ts";
import { crowdedTable, roomAt } from "../../testing/room.ts";
import { botSpeed } from "../settings.ts";
import { Tutorial } from "./Tutorial.tsx";

vi.mock("#web/motion/confetti.ts");
beforeEach(() => botSpeed.set("instant"));

const coach = () => screen.getByRole("status", { name: "Your coach" }).textContent;
const hears = (words) => waitFor(() => expect(coach()).toMatch(words));

async function press(...names) {
  for (const name of names) await userEvent.click(await screen.findByRole("button", { name }));
}

async function open(onDone = () => {}) {
  render(<Tutorial onDone={onDone} />, { wrapper: StrictMode });
  await screen.findByRole("status", { name: "Your coach" });
}

/** Does as the coach says, until he says those words. */
async function followUntil(words) {
  while (!words.test(coach())) {
    const said = coach();
    if (!said.startsWith("Watch")) await press(/“(Lay.*)”/.exec(said)?.[1] ?? /suggested$/);
    await waitFor(() => expect(coach()).not.toBe(said));
  }
}

test("following the coach ends in going out, and leaves a saved game as it was", async () => {
  const room = roomAt(crowdedTable());
  await new LocalRoomStore(number8).commit({ room });
  const onDone = vi.fn();
  await open(onDone);
  await followUntil(/You did it/);
  await screen.findByRole("dialog", { name: "You went out!" });
  expect(onDone).not.toHaveBeenCalled();
  await press("Let’s play!");
  expect(onDone).toHaveBeenCalledOnce();
  expect(await new LocalRoomStore(number8).current()).toEqual(room);
});

test("it can be played again from its end", async () => {
  await open();
  await followUntil(/You did it/);
  await press("Try it again");
  await hears(/^You need two sets/);
});

test("a reload resumes it, and skipping restarts it", async () => {
  await open();
  await followUntil(/take it/);
  cleanup();
  forgetLocalRooms();
  const onDone = vi.fn();
  await open(onDone);
  expect(coach()).toMatch(/take it/);
  await press("Skip tutorial");
  expect(onDone).toHaveBeenCalledOnce();
  await hears(/^You need two sets/);
});

test("the wrong pile gets a nudge, which goes once the learner is back on course", async () => {
  await open();
  await press(/^Discard pile/);
  await hears(/^Good try!.*tap the draw pile/);
  expect(document.body.textContent).not.toMatch("did not work");
  await press(/suggested$/);
  await hears(/^Every turn ends/);
});

test("a wrong card goes back in the hand", async () => {
  await open();
  await followUntil(/lonely 12/);
  await press(/^red 6/);
  await hears(/^Good try!.*lonely 12/);
  expect(screen.getByRole("button", { name: /^red 6/ }).getAttribute("aria-pressed")).toBe("false");
});

test("insisting on throwing a card that should hit closes the question, and loses nothing", async () => {
  await open();
  await followUntil(/matching set/);
  await press("Discard yellow 5", "Discard anyway");
  await hears(/^Good try!.*pick your 5/);
  expect(screen.queryByRole("dialog")).toBeNull();
});

test("a card taken out of the lay-down is pointed at", async () => {
  await open();
  await followUntil(/Lay these down/);
  await press(/^blue 8/);
  await hears(/mend your sets/);
  await press(/^blue 8.*suggested$/);
  await hears(/Lay these down/);
});

test("undo takes the lesson back a step", async () => {
  await open();
  await followUntil(/pick your 10/);
  await press("Undo");
  await hears(/pick your 5/);
  await press("Undo");
  await hears(/tap “Lay down”/);
});
