import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, onTestFinished, test, vi } from "vitest";
import { Frame } from "#web/frame/Frame.tsx";
import { OpenBox } from "#web/game-box.ts";
import * as releases from "#web/offline/new-release.ts";
import { checkServer, outage } from "#web/offline/outage.ts";
import { bookmarks } from "#web/saved/bookmarks.ts";
import { keepSeat, updateSeat } from "#web/saved/seats.ts";
import { chosenLanguage } from "#web/text/language.ts";
import { App } from "./App.tsx";
import { BOXES } from "./boxes.ts";

test("each box on the shelf leads to its game, and the other links are today's, a family's and a teacher's", () => {
  render(<App />);
  const paths = screen.getAllByRole("link").map((link) => link.getAttribute("href"));
  expect(paths).toEqual([
    "/battlewords/daily",
    "/number8/today",
    "/number-warmer",
    "/battlewords",
    "/number8",
    "/family",
    "/battlewords/teach",
  ]);
});

test.each(["number-warmer", "number8"])(
  "a %s match has a way back until someone leaves, and a game under way comes first",
  (game) => {
    vi.spyOn(Date, "now").mockReturnValueOnce(1).mockReturnValueOnce(2).mockReturnValueOnce(3);
    const over = { outcome: { winners: [0] } };
    for (const [room, table, kind] of [
      ["live", {}, "person"],
      ["between", over, "person"],
      ["left", over, "left"],
    ]) {
      const places = [
        { kind, name: "Ann" },
        { kind: "person", name: "Ben" },
      ];
      keepSeat(game, { room, seat: 1, token: room });
      updateSeat({ room, seat: 1 }, { places, table });
    }
    render(<App />);
    const links = screen.getAllByRole("link", { name: /Ben and Ann/ });
    expect(links.map(({ pathname }) => pathname)).toEqual([
      `/${game}/live/1`,
      `/${game}/between/1`,
    ]);
  },
);

test("only the newest seats are offered, and one can be dismissed", async () => {
  vi.spyOn(Date, "now").mockReturnValueOnce(1).mockReturnValueOnce(2).mockReturnValueOnce(3);
  for (const room of ["a", "b", "c"]) keepSeat("number-warmer", { room, seat: 0, token: room });
  render(<App />);
  const offered = () => screen.getAllByRole("listitem").map((note) => note.firstChild.pathname);
  expect(offered()).toEqual(["/number-warmer/c/0", "/number-warmer/b/0"]);
  await userEvent.click(screen.getAllByRole("button", { name: "Remove from this list" })[0]);
  expect(offered()).toEqual(["/number-warmer/b/0", "/number-warmer/a/0"]);
  await userEvent.click(screen.getAllByRole("button", { name: "Remove from this list" })[0]);
  expect(document.activeElement.textContent).toBe("Rumpus");
});

test("an unknown address says so, and the focus follows the way home", () => {
  history.replaceState(null, "", "/attic");
  render(<App />);
  expect(screen.getByRole("heading").textContent).toBe("Nothing on this shelf");
  act(() => history.pushState(null, "", "/"));
  expect(document.activeElement.textContent).toBe("Rumpus");
});

test.each([
  ["/number-warmer", "Play Number Warmer"],
  ["/battlewords", "Play BattleWords"],
  ["/number8", "Play Number 8"],
])("an unknown address inside %s says so, and leads back to it", async (game, name) => {
  history.replaceState(null, "", `${game}/attic`);
  await act(async () => render(<App />));
  await screen.findByRole("heading", { name: "Nothing here" }, { timeout: 60_000 });
  expect(screen.getByRole("link", { name }).pathname).toBe(game);
});

function Broken() {
  throw new Error("broken");
}

const BrokenDaily = () => (location.pathname.endsWith("/daily") ? <Broken /> : "First screen");

test("a screen that crashes offers a way back", () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  render(
    <Frame>
      <Broken />
    </Frame>,
  );
  expect(screen.getByRole("link", { name: "All games" }).getAttribute("href")).toBe("/");
});

test("the home page follows the language, and leaves out a note written in another", async () => {
  const path = "/battlewords/daily";
  bookmarks.set(path, { game: "battlewords", path, label: "Daily", language: "en", markedAt: 0 });
  chosenLanguage.set("fr");
  await act(async () => render(<App />));
  await screen.findByText("Choisis un jeu sur l’étagère.");
  screen.getByText("Ta partie en cours");
  expect(document.documentElement.lang).toBe("fr");
});

async function loseServer({ onLine }) {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  vi.spyOn(navigator, "onLine", "get").mockReturnValue(onLine);
  onTestFinished(() => outage.set(undefined));
  await checkServer();
}

/** What the boxes say to a page of `script`, when the worker has cached the page of "/index.js". */
async function shelfOffline(script, { controller } = { controller: {} }) {
  vi.spyOn(releases, "pageScript").mockReturnValue(script);
  await loseServer({ onLine: false });
  Object.defineProperty(navigator, "serviceWorker", { value: { controller }, configurable: true });
  onTestFinished(() => delete navigator.serviceWorker);
  vi.stubGlobal("fetch", async () => new Response('<script type="module" src="/index.js">'));
  await act(async () => render(<App />));
  screen.getByText("You are offline.");
  return screen.getAllByRole("link").map((box) => box.querySelector("small").textContent);
}

test("offline, each game that cannot run says why", async () => {
  expect(await shelfOffline("/index.js", { controller: null })).toEqual([
    "Needs the server",
    "Not downloaded yet",
    "Needs the server",
    "Not downloaded yet",
    "Not downloaded yet",
  ]);
});

test("offline, a cached site's games are ready unless they need the server", async () => {
  expect(await shelfOffline("/index.js")).toEqual([
    "Needs the server",
    "Play",
    "Needs the server",
    "1 player",
    expect.stringMatching(/^2–6/),
  ]);
});

test("offline, what was kept for another release makes no game ready", async () => {
  expect((await shelfOffline("/next.js"))[1]).toBe("Not downloaded yet");
});

test.each([
  ["number-warmer", false, /You are offline, and this game is played through the server/],
  ["battlewords", true, /The server cannot be reached, and this screen has to come from it/],
])("a screen of %s that cannot download says why, and never reloads", async (id, onLine, why) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const reload = vi.spyOn(location, "reload");
  history.replaceState(null, "", `/${id}/daily`);
  await loseServer({ onLine });
  render(
    <OpenBox value={BOXES.find((box) => box.id === id)}>
      <Frame>
        <BrokenDaily />
      </Frame>
    </OpenBox>,
  );
  screen.getByText(why);
  expect(document.activeElement).toBe(screen.getByRole("heading"));
  await userEvent.click(screen.getByRole("button", { name: "Try again" }));
  await screen.findByText("Still no connection.");
  await userEvent.click(screen.getByRole("link", { name: /^Play / }));
  screen.getByText("First screen");
  expect(reload).not.toHaveBeenCalled();
});
