import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { Gameplay } from "./Gameplay.tsx";

const GUESSES = [
  { seat: 0, number: 10, verdict: "FIRST GUESS" },
  { seat: 1, number: 30, verdict: "WARMER" },
];
const press = (name) => userEvent.click(screen.getByRole("button", { name }));

/** A Relaxed game in which it is Ann's turn. */
async function show(seat, changes = {}) {
  const view = { tricky: false, first: 0, guesses: GUESSES };
  const snapshot = {
    pace: "relaxed",
    places: ["Ann", "Ben"].map((name) => ({ kind: "person", name })),
    tally: [0, 0],
    table: { id: "table", sequence: 2, waitingFor: [0], view },
    ...changes,
  };
  const controls = {
    subscribe: () => () => {},
    getAhead: () => undefined,
    readRecap: vi.fn(),
    setSwitch: vi.fn(),
  };
  const exits = { toLobby: vi.fn(), forNow: vi.fn() };
  await act(async () => render(<Gameplay online {...{ seat, snapshot, controls, exits }} />));
  return { ...controls, ...exits };
}

test("coming back shows the rival's guess and its verdict, until one tap", async () => {
  const recap = { entries: [{ sequence: 2, seat: 1, turn: GUESSES[1] }], read: 0 };
  const { readRecap } = await show(0, { recap });
  const card = screen.getByRole("region", { name: "Since your last turn" });
  expect(within(card).getByRole("listitem").textContent).toBe("Ben guessed 30 WARMER");
  await press("Got it");
  expect(card.isConnected).toBe(false);
  expect(readRecap).toHaveBeenCalledWith(2);
});

test("a player who has guessed is told that they may go, and going keeps the game", async () => {
  const { forNow, toLobby } = await show(1);
  screen.getByRole("button", { name: /^You can close this page/ });
  await press("Back to LOBBY");
  await press("Come back later");
  expect(forNow).toHaveBeenCalled();
  expect(toLobby).not.toHaveBeenCalled();
});

test("a host whose ID has run out still has the link to send", async () => {
  const places = [{ kind: "person", name: "Ann" }, { kind: "open" }];
  await show(0, { places, table: undefined, invite: "come in" });
  screen.getByText("The game ID has run out, but the link still works.");
  screen.getByRole("button", { name: "Send a link instead" });
  expect(screen.queryByRole("button", { name: "Wait for a new guest" })).toBeNull();
});
