import { act, render, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { makeView } from "../../rules/view.ts";
import { afterMoves, passTurn, position } from "../../testing/position.ts";
import { Outburst } from "./Outburst.tsx";
import { playSound } from "./sounds.ts";

vi.mock("./sounds.ts", async (original) => ({ ...(await original()), playSound: vi.fn() }));

const start = position({ hands: ["R1 G5 B9", "Y7"], deck: "W G2 W" });
const drawn = (state) => afterMoves(state, { type: "draw", from: "deck" });
const burst = () => screen.queryByText("Woo-hoo!");

function sit(hasCompany = false) {
  const { rerender } = render(<Outburst view={makeView(start, 0)} hasCompany={hasCompany} />);
  return (state, seat = 0) =>
    rerender(<Outburst view={makeView(state, seat)} hasCompany={hasCompany} />);
}

beforeEach(() => {
  vi.useFakeTimers();
  playSound.mockClear();
});

test.each([
  [2000, 1],
  [20_000, 2],
])("a second Wild after %i ms makes %i cries in all", (millis, cries) => {
  const show = sit();
  show(drawn(start));
  expect(burst().closest("[aria-hidden]")).not.toBeNull();
  act(() => vi.advanceTimersByTime(millis));
  expect(burst()).toBeNull();
  const next = passTurn(passTurn(start));
  show(next);
  show(drawn(next));
  expect(playSound.mock.calls).toEqual(Array(cries).fill(["woohoo"]));
});

test("in company a hidden card makes no sound, and the next player does not see the burst", () => {
  const show = sit(true);
  show(drawn(start));
  expect(burst()).not.toBeNull();
  expect(playSound).not.toHaveBeenCalled();
  show(passTurn(start), 1);
  expect(burst()).toBeNull();
});
