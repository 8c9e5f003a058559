import { act, fireEvent, render, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { callApi } from "#web/room/api.ts";
import { Leaderboard } from "./Leaderboard.tsx";
import { barsOf, SpreadChart } from "./SpreadChart.tsx";

vi.mock("#web/room/api.ts");

const CLASS = { kind: "challenge", id: "abcd1234" };

let server;

const rowAt = (rank, more = {}) => ({
  id: `row${rank}`,
  rank,
  name: `Player ${rank}`,
  score: 60 - rank,
  millis: 61_000,
  games: 1,
  ...more,
});

beforeEach(() => {
  vi.useFakeTimers();
  server = { rows: Array.from({ length: 21 }, (_, index) => rowAt(index + 1)), own: "row15" };
  vi.mocked(callApi).mockImplementation(async (_game, route, { after = 0, size, row }) => {
    const { rows, own, isDown, playing, namesWithheld } = server;
    if (isDown) return refuse("no-server");
    if (route === "remove") {
      server.rows = rows.filter(({ id }) => id !== (row ?? own));
      return accept({ removed: 1 });
    }
    const end = Number(after) + size;
    return accept({
      rows: rows.slice(Number(after), end),
      next: end < rows.length ? `${end}` : undefined,
      players: rows.length,
      you: rows.find(({ id }) => id === own),
      spread: rows.map(({ score }) => ({ score, players: 1 })).reverse(),
      playing,
      namesWithheld,
    });
  });
});

const show = (props = {}) => act(async () => render(<Leaderboard league={CLASS} {...props} />));
const wait = () => act(() => vi.advanceTimersByTimeAsync(4000));
const lines = () => [...document.querySelectorAll("tbody tr")];
const ranks = () => lines().map((line) => Number(line.firstChild.textContent));

async function press(element) {
  element.focus();
  await act(async () => fireEvent.click(element));
}
const turn = (way) => press(screen.getByLabelText(`${way} page`));
const confirm = () => press(screen.getByText("Remove", { selector: "button" }));

test("a name that is withheld is not called Anonymous", async () => {
  server = {
    rows: [1, 2].map((rank) => rowAt(rank, { name: "" })),
    own: "row2",
    namesWithheld: true,
  };
  await show();
  const names = lines().map((line) => line.querySelector("bdi").textContent);
  expect(names).toEqual(["Classmate", "Anonymous"]);
});

test("the player's row is on every page, once, above the rows it beats and below the rest", async () => {
  await show();
  expect(ranks()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15]);
  expect(document.querySelector("[aria-current] th").textContent).toBe("Player 15 You");
  await turn("Next");
  expect(ranks()).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  await turn("Next");
  expect(ranks()).toEqual([15, 21]);
  await turn("Previous");
  screen.getByText("Page 2");
});

test("names are isolated text, and times within a second can be told apart", async () => {
  server.rows = [
    rowAt(1, { name: "<b>محمد</b>", score: 40, millis: 61_004 }),
    rowAt(2, { name: "", score: 40, millis: 61_950 }),
  ];
  await show();
  const names = [...document.querySelectorAll("bdi")].map(({ textContent }) => textContent);
  expect(names).toEqual(["<b>محمد</b>", "Anonymous"]);
  expect(lines().map((line) => line.lastChild.textContent)).toEqual(["1:01.004", "1:01.950"]);
});

test("a refresh keeps the page and the focus", async () => {
  await show();
  await turn("Next");
  server.rows[10] = rowAt(11, { name: "Newcomer" });
  server.playing = 2;
  await wait();
  screen.getByText("Newcomer");
  screen.getByText("2 still playing");
  screen.getByText("Page 2");
  expect(document.activeElement).toBe(screen.getByLabelText("Next page"));
});

test("a hidden tab asks for nothing until it is shown", async () => {
  await show();
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  server.rows = [];
  await wait();
  screen.getByText("21 players");
  hidden.mockReturnValue(false);
  await act(async () => document.dispatchEvent(new Event("visibilitychange")));
  screen.getByText("No scores here yet.");
});

test("without the server it says so, keeps what it had, and recovers", async () => {
  server.isDown = true;
  await show();
  screen.getByText(/It will show when it is back/);
  server.isDown = false;
  await wait();
  server.isDown = true;
  await wait();
  screen.getByText(/may be out of date/);
  expect(ranks()).toHaveLength(11);
});

test("a player removes only their own row, and is told if that fails", async () => {
  await show();
  expect(screen.queryByLabelText(/^Remove the row of/)).toBeNull();
  await press(screen.getByLabelText("Remove my row"));
  server.isDown = true;
  await confirm();
  screen.getByText(/was not removed. This needs the server/);
  server.isDown = false;
  await confirm();
  expect(ranks()).not.toContain(15);
});

test("a teacher who empties the last page gets the one before, and keeps the focus", async () => {
  await show({ isTeacher: true });
  await turn("Next");
  await turn("Next");
  await press(screen.getByLabelText("Remove the row of Player 21"));
  await confirm();
  screen.getByText("Page 2");
  screen.getByLabelText("Remove the row of Player 20").focus();
  server.rows.pop();
  await wait();
  expect(document.activeElement).toBe(document.querySelector("section"));
});

test("a week shows days played, and the spread marks the player's score", async () => {
  const league = { kind: "week", date: "2026-06-01" };
  await show({ league, summary: (read) => <SpreadChart standings={read} /> });
  expect(screen.getAllByText("1 day")).toHaveLength(11);
  expect(screen.queryByLabelText("Remove my row")).toBeNull();
  screen.getByLabelText(/^Chart of scores from 39 to 59/);
  screen.getByText("You: 45");
  screen.getByText("You scored more than 30% of the other players.");
});

test.each([
  [100, 0, "You scored more than every other player."],
  [999, 1, "You scored more than 99% of the other players."],
  [29, 71, "You scored more than 29% of the other players."],
])("a player ahead of %i and level with %i reads: %s", (behind, level, caption) => {
  const spread = [
    { score: 30, players: behind },
    { score: 50, players: level + 1 },
  ];
  render(<SpreadChart standings={{ spread, players: behind + level + 1, you: { score: 50 } }} />);
  expect(document.querySelector("figcaption").textContent).toBe(caption);
});

test.each([[[0]], [[40, 41]], [[0, 31, 32, 59]], [[3, 200, 413]]])(
  "the bars of %j hold each player once, and fit a phone",
  (scores) => {
    const bars = barsOf(scores.map((score) => ({ score, players: 2 })));
    expect(bars.reduce((sum, { players }) => sum + players, 0)).toBe(2 * scores.length);
    expect(bars.length).toBeLessThanOrEqual(32);
  },
);
