import { act, fireEvent, render, screen, within } from "@testing-library/react";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Router } from "wouter";
import { Shelf } from "../game-box.ts";
import { Routes } from "./Routes.tsx";
import { loadText } from "./text/text.ts";

const box = (id, title, more) => ({ id, words: { "./en.json": { title } }, ...more });
const BOXES = [box("race", "Race"), box("maze", "Maze", { daily: { path: "/today" } })];
const member = (name) => ({ id: name, name, picture: "fox" });
const count = (wins, helped = 0) => ({ wins, helped });

/** The test stands in for the server. `answers` has a value or a `refusal` for each route. */
let server;
beforeEach(async () => {
  await loadText();
  const lineUp = { members: ["Ann", "Ben"], pace: "relaxed" };
  const view = {
    ...{ id: "ours", name: "The Okafors", you: "Ann", owner: "Ann", code: "CDFHJK", invite: "in" },
    ...{ month: "2026-03", timeZone: "UTC", newcomers: [], tables: [], dailies: [] },
    members: ["Ann", "Ben", "Cy"].map(member),
    games: [{ id: "race", seats: { fewest: 2, most: 2 }, lineUp, wins: [] }],
  };
  server = { answers: { view, overview: {} }, heard: [], isDown: false };
  vi.stubGlobal("fetch", async (path, { body }) => {
    if (server.isDown) throw new TypeError("Failed to fetch");
    const route = path.split("/").at(-1);
    server.heard.push({ route, ...JSON.parse(body) });
    const answer = structuredClone(server.answers[route] ?? {});
    return { ok: !answer.refusal, json: async () => answer };
  });
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
});

async function open(path) {
  history.replaceState(null, "", `/family${path}`);
  const page = (
    <Shelf value={BOXES}>
      <Router base="/family">
        <Routes />
      </Router>
    </Shelf>
  );
  await act(async () => render(page));
}

const pass = (millis) => act(() => vi.advanceTimersByTimeAsync(millis));
const press = (name, role = "button") =>
  act(async () => fireEvent.click(screen.getByRole(role, { name })));
const sent = (route) => server.heard.filter((request) => request.route === route);
const title = () => screen.getByRole("heading", { level: 1 }).textContent;

test("the page keeps itself fresh while visible, and keeps what it has through an outage", async () => {
  await open("/ours");
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  server.answers.view.name = "Sunday Club";
  await pass(60_000);
  expect(sent("view")).toHaveLength(1);
  hidden.mockReturnValue(false);
  await act(async () => document.dispatchEvent(new Event("visibilitychange")));
  expect(title()).toBe("Sunday Club");

  server.isDown = true;
  await pass(4000);
  expect(title()).toBe("Sunday Club");
  expect(screen.queryByText(/may be out of date/)).not.toBeNull();
  server.isDown = false;
  await pass(4000);
  expect(screen.queryByText(/may be out of date/)).toBeNull();
});

test("changing opponent is one tap, and a refused start keeps the choice", async () => {
  server.answers.start = { refusal: { code: "too-many-tables", data: { most: 20 } } };
  await open("/ours");
  await press(/Change who plays Race/);
  await press("Cy", "checkbox");
  await press(/^Live/, "radio");
  await press("Start the game");
  expect(screen.getByRole("alert").textContent).toContain("already has 20 games");

  server.answers.start = { room: "r", seat: 0 };
  await press("Start the game");
  expect(sent("start").at(-1)).toMatchObject({ members: ["Ann", "Cy"], pace: "live" });
  expect(location.pathname).toBe("/race/r/0");
});

test("a bot leads nothing, and a stand-in's help is said", async () => {
  server.answers.view.games[0].wins = [
    { member: "Ben", thisMonth: count(1), ever: count(4, 2) },
    { thisMonth: count(2), ever: count(2) },
  ];
  await open("/ours");
  const [, bots, ben] = within(screen.getByRole("table", { name: "Race" })).getAllByRole("row");
  expect(bots.textContent).toContain("Bots");
  expect(ben.textContent).toContain("2 with a bot’s help");
  expect(ben.contains(screen.getByRole("img", { name: "in the lead" }))).toBe(true);
});

test("a large family's wins show the leaders and the viewer, and the rest on request", async () => {
  const names = ["Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ann"];
  const { view } = server.answers;
  view.members = names.map(member);
  view.games[0].wins = names.map((member, rank) => ({
    member,
    thisMonth: count(9 - rank),
    ever: count(9),
  }));
  await open("/ours");
  const shown = () =>
    screen.getAllByRole("rowheader").map((row) => row.querySelector("bdi").textContent);
  expect(shown()).toEqual(["Ben", "Cy", "Di", "Ed", "Flo", "Ann"]);
  await press("2 more");
  expect(shown()).toEqual(names);
});

test("of two equal scores in the daily the quicker leads, and a begun puzzle can be finished", async () => {
  const finished = (millis) => ({ state: "finished", score: 40, millis });
  const results = { Ann: { state: "playing" }, Ben: finished(125_000), Cy: finished(65_000) };
  server.answers.view.dailies = [{ game: "maze", results }];
  await open("/ours");
  const rows = within(screen.getByRole("list", { name: "Today’s Maze" })).getAllByRole("listitem");
  expect(rows.map((row) => row.textContent)).toEqual([
    "Cy40 points 1:05",
    "Ben40 points 2:05",
    "AnnPlaying",
  ]);
  const link = screen.getByRole("link", { name: "Finish today’s puzzle" });
  expect(link.getAttribute("href")).toBe("/maze/today");
});

test("the owner's tools ask first, and say that something was done only if it was", async () => {
  server.answers["hand-over"] = { refusal: { code: "no-such-member" } };
  await open("/ours");
  await press("Family settings");
  await press("Hand it over");
  await press("Cy");
  expect(sent("hand-over")).toEqual([]);
  await press("Hand over");
  expect(sent("hand-over")).toMatchObject([{ group: "ours", member: "Cy" }]);
  expect(screen.getByRole("alert").textContent).toContain("no longer in the family");
  expect(screen.queryByText(/is now the owner/)).toBeNull();

  server.answers.view.owner = "Ben";
  await pass(4000);
  expect(screen.queryByRole("button", { name: "Delete the family" })).toBeNull();
});

test("a waiting newcomer is told when they are turned away, and the page stops asking", async () => {
  server.answers.request = { stage: "waiting", request: "mine" };
  await open("/waiting/mine");
  expect(title()).toBe("Waiting to be let in");
  server.answers.request.stage = "turned-away";
  await pass(2000);
  expect(title()).toBe("You were not let in");
  await pass(60_000);
  expect(sent("request")).toHaveLength(2);
});

test("withdrawing a request leads home", async () => {
  server.answers.request = { stage: "waiting", request: "mine" };
  await open("/waiting/mine");
  await press("Withdraw my request");
  expect(sent("withdraw")).toMatchObject([{ request: "mine" }]);
  expect(location.pathname).toBe("/");
});
