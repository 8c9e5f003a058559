import { act, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { dailyRecords } from "#games/battlewords/ui/daily/records.ts";
import { dealResults } from "#games/number8/ui/today/results.ts";
import { Shelf } from "#web/game-box.ts";
import { refreshPlayer } from "#web/player/player.ts";
import { localDay } from "#web/state/local-time.ts";
import { App } from "../App.tsx";
import { BOXES } from "../boxes.ts";
import { Home } from "./Home.tsx";

/** What the server answers, by route. Any other route does not answer. */
let answers;
beforeEach(() => {
  answers = { "player/overview": () => ({}) };
  vi.stubGlobal("fetch", async (path, { body }) => {
    const answer = answers[path.replace("/api/", "")](JSON.parse(body));
    return Response.json(answer, { status: answer.refusal ? 400 : 200 });
  });
});

const refusal = (code, data) => ({ refusal: { code, data } });
const openHome = () =>
  act(async () =>
    render(
      <Shelf value={BOXES}>
        <Home boxes={BOXES} />
      </Shelf>,
    ),
  );

describe("the code box", () => {
  beforeEach(() => {
    const CODES = {
      CDFHJK: { path: "/number8/join/CDFHJK" },
      346797: { path: "/link/346797" },
      DDDDDD: refusal("code-expired"),
      FFFFFF: refusal("table-started"),
      HHHHHH: refusal("too-many-codes", { retryAfter: 7000 }),
    };
    answers["code/find"] = ({ code }) => CODES[code] ?? refusal("no-such-code");
    answers["number-warmer/check-id"] = ({ gameId }) =>
      gameId === 42 ? {} : refusal("no-open-seat");
    answers["battlewords/challenge"] = ({ id }) =>
      ["-aB3_x9_", "mnprtv"].includes(id) ? {} : refusal("no-such-challenge");
  });

  async function enter(text) {
    const box = await screen.findByRole("textbox", { name: "Enter a code" });
    await userEvent.type(box, `${text}{Enter}`);
    return box;
  }

  test.each([
    [" cdf-hjk ", "/number8/join/CDFHJK"],
    ["Join us with CDF HJK!", "/number8/join/CDFHJK"],
    ["346797", "/link/346797"],
    ["４２", "/number-warmer?join=42"],
    ["-aB3_x9_", "/battlewords?game_id=-aB3_x9_"],
    ["mnprtv", "/battlewords?game_id=mnprtv"],
    ["see other.example/battlewords#list=AbC now", "/battlewords#list=AbC"],
  ])("takes %j to %s", async (typed, path) => {
    await openHome();
    await enter(typed);
    await waitFor(() => expect(location.href).toBe(location.origin + path));
  });

  test.each([
    [" ", /^Type a code/],
    ["CCCCCC", /^Nothing has that code/],
    ["-AB3_X9_", /^Nothing has that code/],
    ["?!", /^Nothing has that code/],
    ["DDDDDD", /has expired/],
    ["FFFFFF", /already begun/],
    ["HHHHHH", /Try again in 2 hours/],
    ["43", /^No game is waiting/],
    ["https://elsewhere.example/CDFHJK", /^That link leads to no game/],
  ])("says why %j leads nowhere, and keeps it", async (typed, reason) => {
    await openHome();
    const box = await enter(typed);
    expect((await screen.findByRole("alert")).textContent).toMatch(reason);
    expect([box.value, location.pathname]).toEqual([typed, "/"]);
  });

  test("does not call a code wrong when the server is down", async () => {
    answers = {};
    await openHome();
    await enter("CDFHJK");
    expect((await screen.findByRole("alert")).textContent).toMatch(/cannot be reached/);
  });

  test("is a tap away on a site of one game, where an ID fills in the lobby", async () => {
    document.documentElement.dataset.game = "number-warmer";
    onTestFinished(() => document.documentElement.removeAttribute("data-game"));
    await act(async () => render(<App />));
    const opener = await screen.findByRole("button", { name: "Enter a code" }, { timeout: 60_000 });
    await userEvent.click(opener);
    await enter("42");
    expect((await screen.findByRole("textbox", { name: "Game ID" })).value).toBe("42");
    expect(screen.queryByRole("dialog")).toBeNull();
  });
});

describe("the player's tables", () => {
  const table = (room, more) => ({
    ...{ game: "number8", room, seat: 0, players: ["Ann", "Ben"] },
    ...{ stage: "playing", table: room, isYourTurn: false, waitingFor: ["Ben"], ...more },
  });
  const waiting = (room) => table(room, { isYourTurn: true, waitingFor: [] });
  const notes = () =>
    within(screen.getByRole("region", { name: "Carry on playing" }))
      .getAllByRole("link")
      .map(({ textContent }) => textContent);

  async function serve(...tables) {
    answers["player/overview"] = () => ({
      player: { id: "p", name: "Ann", tables, groups: [], groupRequests: [] },
    });
    await act(refreshPlayer);
  }

  test("say how each stands, and the title and the badge count those that wait", async () => {
    const [set, clear] = [vi.fn(async () => {}), vi.fn(async () => {})];
    Object.assign(navigator, { setAppBadge: set, clearAppBadge: clear });
    onTestFinished(() => delete navigator.setAppBadge && delete navigator.clearAppBadge);
    await serve(waiting("a"), table("b"), table("c", { stage: "ended" }));
    await openHome();
    expect(notes()).toEqual([
      "Number 8 Your turn Ann and Ben",
      "Number 8 Ben’s turn Ann and Ben",
      "Number 8 Game over Ann and Ben",
    ]);
    expect(screen.getAllByRole("button", { name: "Remove from this list" })).toHaveLength(2);
    expect([document.title, set.mock.calls]).toEqual(["(1) Your turn · Rumpus", [[1]]]);

    answers = {};
    await act(refreshPlayer);
    screen.getByText("Whose turn it is cannot be checked just now.");
    expect(screen.queryByRole("link", { name: /turn/ })).toBeNull();
    expect([document.title, clear.mock.calls]).toEqual(["Rumpus", []]);
    await serve(table("a"));
    expect(clear).toHaveBeenCalledOnce();
  });

  test("leave room for the shelf, however many there are", async () => {
    await serve(...[..."abcde"].map(waiting), ...[..."fghi"].map((room) => table(room)));
    await openHome();
    expect(notes()).toHaveLength(4);
    await userEvent.click(screen.getByRole("button", { name: "5 more" }));
    expect(notes()).toHaveLength(9);
  });
});

const tickets = () =>
  within(screen.getByRole("navigation", { name: "Today" }))
    .getAllByRole("link")
    .map(({ textContent }) => textContent);

test("a puzzle that was finished on a linked device is done, and a newcomer is not asked about", async () => {
  const dailies = [];
  const history = vi.fn(() => ({ tokens: [], challenges: [], dailies }));
  answers["battlewords/history"] = history;
  await act(refreshPlayer);
  await openHome();
  expect(history).not.toHaveBeenCalled();

  answers["player/overview"] = () => ({
    player: { id: "p", name: "Ann", tables: [], groups: [], groupRequests: [] },
  });
  await act(refreshPlayer);
  expect([tickets()[0], history.mock.calls]).toEqual(["Today’s puzzle Play", [[{}]]]);

  const comeBack = () => act(async () => document.dispatchEvent(new Event("visibilitychange")));
  const startedAt = Date.now();
  dailies.push({ date: localDay(startedAt), startedAt, result: { score: 40, millis: 90_000 } });
  await comeBack();
  await waitFor(() => expect(tickets()[0]).toBe("Today’s puzzle Done"));
  await comeBack();
  expect(history).toHaveBeenCalledTimes(2);
});

test("today's puzzle and today's deal say how far they have got, until the next day", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2027-01-04T12:00") });
  onTestFinished(() => vi.useRealTimers());
  await openHome();
  expect(tickets()).toEqual(["Today’s puzzle Play", "Today’s deal Play"]);

  const date = localDay(Date.now());
  const result = { score: 40, millis: 90_000 };
  act(() => {
    dailyRecords.set(date, { version: 1, date, startedAt: Date.now(), offset: 0, result });
    dealResults.set(date, { date, table: "table", at: Date.now() });
  });
  expect(tickets()).toEqual(["Today’s puzzle Done", "Today’s deal In progress"]);

  vi.setSystemTime(new Date("2027-01-05T00:00"));
  await waitFor(() => expect(tickets()).toEqual(["Today’s puzzle Play", "Today’s deal Play"]));
});
