import { cleanup, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { number8 } from "#games/number8/rules/game.ts";
import { roomAt } from "#games/number8/testing/room.ts";
import { Number8 } from "#games/number8/ui/Number8.tsx";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";

export function reload() {
  cleanup();
  render(<Number8 />);
}

export const savedRoom = () => new LocalRoomStore(number8).current();
export const heading = (name) => screen.findByRole("heading", { name });

export async function resume(state, people = 1) {
  await new LocalRoomStore(number8).commit({ room: roomAt(state, people) });
  render(<Number8 />);
  await screen.findByRole("list", { name: "Players" });
}

export const button = (name) => screen.findByRole("button", { name });
export const dialog = (name) => screen.findByRole("dialog", { name });
export const prompt = () => screen.getByRole("status").textContent;
export const handList = () => screen.queryByRole("list", { name: "Your hand" });
export const hand = () =>
  within(handList())
    .getAllByRole("button")
    .map((card) => card.getAttribute("aria-label"));

export async function press(...names) {
  for (const name of names) await userEvent.click(await button(name));
}
