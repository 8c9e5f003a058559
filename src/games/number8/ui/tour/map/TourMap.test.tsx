import { act, cleanup, render, screen, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { press } from "#tests/support/number8/screens.tsx";
import { progressOf } from "../../../tour/progress.ts";
import { STOPS } from "../../../tour/stops.ts";
import { StopCard } from "./StopCard.tsx";
import { TourMap } from "./TourMap.tsx";

let walks;
beforeEach(() => {
  walks = vi.spyOn(Element.prototype, "animate").mockImplementation(() => new EventTarget());
});

/** Shows the map to a player who has won at the first `won` stops. */
function open(won, { everyStar = false, ...props } = {}) {
  cleanup();
  const tries = STOPS.slice(0, won).map(({ id, feats }) => ({
    table: id,
    stop: id,
    at: 0,
    stars: everyStar ? feats.map(({ kind }) => kind) : ["win"],
  }));
  const onPlay = vi.fn();
  render(<TourMap progress={progressOf(tries)} onPlay={onPlay} onBack={() => {}} {...props} />);
  return onPlay;
}

const card = () => within(screen.getByRole("dialog"));

test("each district lists its stops in order, and says where each stands", () => {
  open(2, { unfinished: STOPS[0] });
  const district = within(screen.getByRole("region", { name: "Home Streets" }));
  const labels = district.getAllByRole("button").map((stop) => stop.getAttribute("aria-label"));
  expect(labels.map((label) => label.replace(/:[^.]+/, ""))).toEqual([
    "Stop 1. Game under way. 1 of 3 stars.",
    "Stop 2. Done. 1 of 3 stars.",
    "Stop 3. Up next. 0 of 3 stars.",
    "Stop 4. Open. 0 of 3 stars.",
    "Stop 5. Not open yet. 0 of 3 stars.",
    "Stop 6. Not open yet. 0 of 3 stars.",
  ]);
  district.getByRole("img", { name: "2 of 18 stars" });
  screen.getByRole("img", { name: "2 of 72 stars" });
});

test.each([
  ["the next stop", 2, {}, "Play stop 3", 2],
  ["the game under way", 2, { unfinished: STOPS[1] }, "Continue stop 2", 1],
  ["the first missing star of a finished tour", STOPS.length, {}, "Play stop 1", 0],
])("the main button leads to %s", async (_, won, props, name, index) => {
  const onPlay = open(won, props);
  await press(name);
  expect(onPlay).toHaveBeenCalledExactlyOnceWith(STOPS[index]);
});

test("with every star earned, the map says so and suggests nothing", () => {
  open(STOPS.length, { everyStar: true });
  screen.getByText("Every star is yours!");
  expect(screen.queryByLabelText(/^Play stop/)).toBeNull();
});

test("a stop's card shows the stars earned there, and plays it", async () => {
  const onPlay = open(2);
  await press(/^Stop 2:/);
  expect(card().getAllByRole("img", { name: "Star earned:" })).toHaveLength(1);
  await press("Play again");
  expect(onPlay).toHaveBeenCalledExactlyOnceWith(STOPS[1]);
});

test.each([
  [4, "one more stop"],
  [6, "3 more stops"],
])("a closed stop's card says what opens it, and cannot be played", async (index, needed) => {
  open(2);
  await press(new RegExp(`^Stop ${index + 1}:`));
  card().getByText(new RegExp(`^Opens when you pass ${needed}`));
  expect(card().queryByRole("button", { name: /Play/ })).toBeNull();
});

test("the player walks to a newly opened stop once, and then its card opens", () => {
  open(2);
  walks.mockClear();
  open(3, { introduced: STOPS[3] });
  expect(screen.queryByRole("dialog")).toBeNull();
  act(() => walks.mock.results[0].value.dispatchEvent(new Event("finish")));
  card().getByText("Stop 4 · Home Streets");
  open(3);
  expect(walks).toHaveBeenCalledOnce();
});

test("with reduced motion there is no walk, and the card opens at once", () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  open(2);
  open(3, { introduced: STOPS[3] });
  card().getByText("Stop 4 · Home Streets");
  expect(walks).not.toHaveBeenCalled();
});

test("closing a card that opened by itself leaves the focus on the map's title", async () => {
  open(0, { introduced: STOPS[0] });
  await press("Close");
  expect(document.activeElement).toBe(screen.getByRole("heading", { name: "The Tour" }));
});

test("a window that only scales the map still finds the player again", () => {
  const width = vi.spyOn(document.documentElement, "clientWidth", "get").mockReturnValue(390);
  vi.spyOn(document.documentElement, "clientHeight", "get").mockReturnValue(660);
  const scrolls = vi.spyOn(Element.prototype, "scrollTo");
  open(0);
  const [[before]] = scrolls.mock.calls;
  width.mockReturnValue(320);
  act(() => dispatchEvent(new Event("resize")));
  expect(scrolls.mock.lastCall[0].top).toBeLessThan(before.top);
});

test("a feat that allows one turn speaks of one", () => {
  const stop = { ...STOPS[0], feats: [{ kind: "quick-lay", turns: 1 }] };
  const shown = { stop, number: 1, state: "open", stars: [{ feat: stop.feats[0] }], tries: 0 };
  render(<StopCard shown={shown} />);
  card().getByText("Lay down in your first turn of a round");
});
