import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { Frame } from "#web/frame/Frame.tsx";
import { keepSeat, noteSeat } from "#web/saved/seats.ts";
import { App } from "./App.tsx";

test("each box on the shelf leads to its game", () => {
  render(<App />);
  const paths = screen.getAllByRole("link").map((link) => link.getAttribute("href"));
  expect(paths).toEqual(["/number-warmer", "/battlewords", "/number8"]);
});

test("an unfinished game has a way back, and a finished one has none", () => {
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  for (const [room, table] of [
    ["live", {}],
    ["over", { outcome: { winners: [0] } }],
  ]) {
    keepSeat("number-warmer", { room, seat: 1, token: room });
    noteSeat({ room, seat: 1 }, { places, table });
  }
  render(<App />);
  expect(screen.getByRole("link", { name: /Ben and Ann/ }).getAttribute("href")).toBe(
    "/number-warmer/live/1",
  );
});

test("only the newest seats are offered, and one can be dismissed", async () => {
  vi.spyOn(Date, "now").mockReturnValueOnce(1).mockReturnValueOnce(2).mockReturnValueOnce(3);
  for (const room of ["a", "b", "c"]) keepSeat("number-warmer", { room, seat: 0, token: room });
  render(<App />);
  const offered = () => screen.getAllByRole("listitem").map((note) => note.firstChild.pathname);
  expect(offered()).toEqual(["/number-warmer/c/0", "/number-warmer/b/0"]);
  await userEvent.click(screen.getAllByRole("button", { name: "Remove from this list" })[0]);
  expect(offered()).toEqual(["/number-warmer/b/0", "/number-warmer/a/0"]);
});

test("an unknown address says so", () => {
  history.replaceState(null, "", "/attic");
  render(<App />);
  expect(screen.getByRole("heading").textContent).toBe("Nothing on this shelf");
});

function Broken() {
  throw new Error("broken");
}

test("a screen that crashes offers a way back", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  render(
    <Frame>
      <Broken />
    </Frame>,
  );
  expect(screen.getByRole("link", { name: "All games" }).getAttribute("href")).toBe("/");
});
