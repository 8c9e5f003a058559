import { fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import Cookies from "js-cookie";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { Route } from "wouter";
import { startRumpus, WITHOUT_PAGES } from "#tests/support/rumpus-process.ts";
import { post } from "#tests/support/wire.ts";
import { heldSeats, keepSeat, updateSeat } from "#web/saved/seats.ts";
import { setLobbyName } from "./lobby.ts";
import { NumberWarmer } from "./NumberWarmer.tsx";
import { recordGame } from "./record/played-games.ts";

let server;
beforeAll(async () => {
  server = await startRumpus({ command: WITHOUT_PAGES });
});
afterAll(() => server.stop());
beforeEach(() => setLobbyName("Ann"));

function visit(path = "") {
  window.happyDOM.setURL(server.url);
  history.replaceState(null, "", `/number-warmer${path}`);
  render(
    <Route path="/number-warmer" nest>
      <NumberWarmer />
    </Route>,
  );
}

const press = async (name) => userEvent.click(await screen.findByRole("button", { name }));
const choose = (name) => userEvent.click(screen.getByRole("radio", { name }));
const alert = async () => (await screen.findByRole("alert")).textContent;

async function shownId() {
  const id = () => screen.getByRole("status", { name: "Game ID" }).textContent;
  await waitFor(() => expect(id()).toMatch(/^\d+$/));
  return Number(id());
}

test("a name is needed, and is kept in a cookie", async () => {
  setLobbyName("");
  visit("/host");
  await press("START GAME");
  expect(await alert()).toBe("Type your name first, in up to 24 characters.");
  await userEvent.type(screen.getByRole("textbox", { name: "Your name" }), " Zoë; ");
  expect(decodeURIComponent(document.cookie)).toContain("rumpus-name=Zoë;");
});

test("the lobby follows a name given in the settings, but not another tab's", async () => {
  visit();
  const field = screen.getByRole("textbox", { name: "Your name" });
  Cookies.set("rumpus-name", "Ben");
  await choose("Host a game");
  expect(field.value).toBe("Ann");
  await press("Settings");
  const setting = within(await screen.findByRole("dialog")).getByRole("textbox");
  await userEvent.clear(setting);
  await userEvent.type(setting, "Zoë B");
  expect(field.value).toBe("Zoë B");
});

test("a guest with a rude name is told to choose another", async () => {
  setLobbyName("Shithead");
  visit();
  await choose("Join a game");
  await userEvent.type(screen.getByRole("textbox", { name: "Game ID" }), "7{Enter}");
  expect(await alert()).toBe("That name cannot be shown to other players. Choose another name.");
  await choose("Host a game");
});

test("a host sees who joined, can send them away, and gets a new ID", async () => {
  visit();
  await press("START GAME");
  await press("Generate game ID");
  await post(server, "join", { name: "Stranger", gameId: await shownId() });
  await press("Send Stranger away");
  await press("Send away");
  const gameId = await shownId();
  await press("START GAME");
  await screen.findByText("Waiting for a guest");
  await post(server, "join", { name: "Ben", gameId });
  await screen.findByRole("table", { name: "Guess history" });
  expect(heldSeats.get()).toMatchObject([{ players: ["Ann", "Ben"] }]);
});

test.each([
  ["forty", "A game ID is a number"],
  ["9999", "No game is waiting with that ID"],
])("the game ID %j gets a message, and stays to be corrected", async (typed, message) => {
  visit();
  await choose("Join a game");
  const box = screen.getByRole("textbox", { name: "Game ID" });
  await userEvent.type(box, `${typed}{Enter}`);
  expect(await alert()).toContain(message);
  expect(box.value).toBe(typed);
});

test("Sparky plays when the others cannot, and Back to LOBBY gives up the seat", async () => {
  visit();
  await choose("Play an AI");
  await press("START GAME");
  const opponents = await screen.findAllByRole("radio", { name: /^(Sparky|chatty|claude)/ });
  expect(opponents.map(({ disabled }) => disabled)).toEqual([false, true, true]);
  await press("START GAME");
  await screen.findByRole("table", { name: "Guess history" });
  await press("Back to LOBBY");
  await press("Leave the game");
  await screen.findByRole("textbox", { name: "Your name" });
  expect(document.activeElement.textContent).toBe("Number Warmer");
  expect(heldSeats.get()).toEqual([]);
});

test("no name is needed to play an AI", async () => {
  setLobbyName("");
  visit();
  await choose("Play an AI");
  await press("START GAME");
  await screen.findByRole("radio", { name: /^Sparky/ });
  await press("START GAME");
  expect((await screen.findByRole("list", { name: "Players" })).textContent).toMatch(/^You/);
});

const SPARKY_EASY = { kind: "sparky", level: "easy" };
const BEN = { kind: "person", name: "Ben" };

test.each([
  [[], undefined],
  [[BEN], "Play Sparky (Medium)"],
  [[SPARKY_EASY, BEN], "Play Sparky (Easy)"],
  [[SPARKY_EASY, { kind: "model", model: "claude" }], "Play claude"],
])("after games against %j, the lobby's shortcut is %s", (rivals, offer) => {
  for (const [at, rival] of rivals.entries()) {
    recordGame({ id: `${at}`, at, rival, tricky: false, result: "unfinished", stoodIn: false });
  }
  visit();
  expect(screen.queryByRole("button", { name: /^Play / })?.textContent.trim()).toBe(offer);
});

test("the shortcut says so if its model can no longer be played", async () => {
  const rival = { kind: "model", model: "claude" };
  recordGame({ id: "game", at: 0, rival, tricky: false, result: "won", stoodIn: false });
  visit();
  await press(/^Play claude/);
  expect(await alert()).toMatch(/opponent/);
});

test("a double tap on START GAME does not skip the choice of opponent", async () => {
  const fetched = vi.spyOn(globalThis, "fetch");
  visit();
  await choose("Play an AI");
  await press("START GAME");
  await screen.findByRole("radio", { name: /^Sparky/ });
  fireEvent.click(screen.getByRole("button", { name: "START GAME" }), { detail: 2 });
  const paths = fetched.mock.calls.map(([path]) => path);
  expect(paths.filter((path) => !path.startsWith("/api/player/"))).toEqual([
    "/api/number-warmer/opponents",
  ]);
});

test("a server that does not answer gets a message", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  visit("/ai");
  await press("START GAME");
  expect(await alert()).toContain("The server cannot be reached");
});

test("an invitation that cannot be checked is not called unusable", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  visit(`/join/${"a".repeat(20)}/${"b".repeat(20)}`);
  await screen.findByRole("button", { name: "Try again" });
  expect(screen.getByRole("heading").textContent).toBe(
    "This invitation could not be opened just now",
  );
});

test("the lobby links back to a match between games, however many other seats there are", () => {
  vi.spyOn(Date, "now").mockReturnValueOnce(1).mockReturnValueOnce(2).mockReturnValueOnce(3);
  const seat = keepSeat("number-warmer", { room: "match", seat: 0, token: "token" });
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  updateSeat(seat, { places, table: { outcome: { winners: [0] } } });
  for (const room of ["a", "b"]) keepSeat("number8", { room, seat: 0, token: room });
  visit();
  expect(screen.getByRole("link", { name: "Carry on: Ann and Ben" }).pathname).toBe(
    "/number-warmer/match/0",
  );
});

test("a slow answer does not pull back someone who has moved on", async () => {
  const answer = Promise.withResolvers();
  vi.stubGlobal("fetch", async () => (await answer.promise).clone());
  visit("/ai");
  await press("START GAME");
  await press("Back to LOBBY");
  answer.resolve(Response.json({ room: "room", seat: 0, token: "token" }));
  await screen.findByRole("link", { name: /Carry on/ });
  expect(location.pathname).toBe("/number-warmer");
});

test("a seat that the server does not know is forgotten, with a way to the lobby", async () => {
  keepSeat("number-warmer", { room: "gone", seat: 0, token: "token" });
  visit("/gone/0");
  await press("Back to LOBBY");
  expect([location.pathname, heldSeats.get()]).toEqual(["/number-warmer", []]);
});
