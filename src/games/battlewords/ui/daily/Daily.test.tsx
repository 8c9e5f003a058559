import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import copy from "copy-to-clipboard";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { hashText } from "#engine/random.ts";
import { accept, refuse } from "#engine/result.ts";
import { callApi } from "#web/room/api.ts";
import { useServerRoom } from "#web/room/useServerRoom.ts";
import { forgetName, rememberName } from "#web/saved/player-name.ts";
import { makeObservable, useObservable } from "#web/state/observable.ts";
import { dailyStatus } from "../../contests/calendar.ts";
import { game } from "../../rules/game.ts";
import { allResults } from "../record/results.ts";
import { Daily } from "./Daily.tsx";
import { DailyLink } from "./DailyLink.tsx";
import { dailyRecords } from "./records.ts";

vi.mock("copy-to-clipboard");
vi.mock("#web/room/api.ts");
vi.mock("#web/room/useServerRoom.ts");
vi.mock("../audio/sounds.ts", async (original) => ({
  ...(await original()),
  playSound() {},
  useMusic() {},
}));
// Its 144 cells are slow to draw, and the moves here go straight to the table.
vi.mock("../board/Board.tsx", () => ({ Board: () => null }));

const WORDS = ["KELP", "REEF", "CORAL", "WHALE", "ANCHOR", "SHRIMP"];
const HOUR = 3_600_000;
const YOU = { id: "you", rank: 7, name: "", score: 7, millis: 0, games: 1 };

let tables;
let skew;

const setClock = (time) => vi.setSystemTime(Date.parse(`2026-${time}Z`));

function tableOf(date) {
  const variant = { list: "classic", mode: "classic", spacer: 1 };
  const options = game.options.parse({ variant, words: WORDS });
  tables[date] ??= makeObservable({ sequence: 0, state: game.setup(options, 1, hashText(date)) });
  return tables[date];
}

async function answer(_game, route, { contest }) {
  const now = Date.now() - skew;
  if (route === "leaderboard")
    return accept({ rows: [YOU], players: 9, you: YOU, spread: [{ score: 7, players: 9 }] });
  if (route === "history") return accept({ tokens: [], challenges: [], dailies: [] });
  const season = dailyStatus(contest.date, now);
  if (season === "to-come") return refuse("not-yet");
  const unranked = season === "archived" ? season : undefined;
  return accept({ ticket: { room: contest.date }, name: "", now, unranked });
}

function useFakeRoom({ room }) {
  const { sequence, state, isUntimed, unranked } = useObservable(tableOf(room));
  const table = { id: room, sequence, isUntimed, unranked, view: game.view(state, 0) };
  return { state: { status: "open", online: true, snapshot: { table } }, controls: {} };
}

beforeEach(() => {
  [tables, skew] = [{}, 0];
  vi.stubEnv("TZ", "UTC");
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  setClock("06-10T23:50");
  vi.mocked(callApi).mockImplementation(answer);
  vi.mocked(useServerRoom).mockImplementation(useFakeRoom);
});
afterEach(vi.unstubAllEnvs);

async function open(path = location.pathname) {
  cleanup();
  history.replaceState(null, "", path);
  await act(async () => render(<Daily />));
}

const shownDate = () => document.querySelector("time").dateTime;
const click = (element) => act(async () => fireEvent.click(element));
const figure = (name) => screen.getByText(name, { selector: "dt" }).nextSibling.textContent;

function move(made) {
  const table = tableOf(shownDate());
  const { sequence, state } = table.get();
  const played = game.play(state, 0, game.move.parse(made(state)), Date.now());
  return act(async () =>
    table.set({ ...table.get(), sequence: sequence + 1, state: played.value }),
  );
}

const begin = () =>
  move(({ words }) => ({ type: "reveal", cell: words.find(({ text }) => text === "KELP") }));

async function finish({ solving = true } = {}) {
  if (solving) await move(() => ({ type: "guess", text: "KELP" }));
  await move(() => ({ type: "give-up" }));
  await screen.findByText("Copy result");
}

async function passMidnight() {
  setClock("06-11T00:05");
  await act(() => vi.advanceTimersByTimeAsync(1000));
}

function note(date, more = {}) {
  const result = { score: 41, millis: 1000, solved: 6, ending: "all-solved" };
  const startedAt = Date.parse(date) + HOUR;
  dailyRecords.set(date, { version: 1, date, startedAt, offset: 0, result, ...more });
}

test.each(["/daily", "/daily/2026-06-10"])("untouched, %s moves on at midnight", async (path) => {
  await open(path);
  expect(shownDate()).toBe("2026-06-10");
  await passMidnight();
  expect(shownDate()).toBe("2026-06-11");
  expect(dailyRecords.get()).toEqual([]);
});

test("a game begun before midnight outlasts it and a reload, and counts for its date", async () => {
  note("2026-06-09");
  await open("/daily");
  await begin();
  await passMidnight();
  await open();
  expect(shownDate()).toBe("2026-06-10");
  await finish();
  await screen.findByText("Your rank", { selector: "dt" });
  expect(["Your rank", "Streak", "Best streak", "Next puzzle"].map(figure)).toEqual([
    "7",
    "2",
    "2",
    "23:54:59",
  ]);
  screen.getByText("A new puzzle is out");
  await click(screen.getByText("Play today’s puzzle"));
  expect(shownDate()).toBe("2026-06-11");
});

test("a finished game is in the record once, under the name last played under", async () => {
  rememberName("Ada");
  onTestFinished(forgetName);
  await open("/daily");
  await begin();
  expect(allResults()).toEqual([]);
  await finish();
  rememberName("Ben");
  await open();
  expect(allResults()).toMatchObject([{ daily: "2026-06-10", name: "Ada", score: 7 }]);
});

test("the menu warns that leaving a game under way does not stop its clock", async () => {
  await open("/daily");
  await click(screen.getByLabelText("Menu"));
  await screen.findByText("This one will wait for you");
  await begin();
  screen.getByText("This one’s clock keeps running");
});

test("today's page offers yesterday's game if it was left unfinished", async () => {
  await open("/daily");
  await begin();
  await passMidnight();
  await open("/daily");
  await click(screen.getByText("Finish yesterday’s puzzle"));
  expect(shownDate()).toBe("2026-06-10");
});

test("the shared result has the date's link, and nothing of the board", async () => {
  note("2026-06-09");
  await open("/daily");
  await begin();
  await finish();
  await click(screen.getByText("Copy result"));
  expect(vi.mocked(copy).mock.lastCall[0].split("\n")).toEqual([
    "BattleWords · Daily puzzle No. 161",
    "7 points · Keep practicing · 0:00",
    "🟩🟩🟩🟨 7",
    "⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛⬛ 0",
    "⬛⬛⬛⬛⬛⬛ 0",
    "🟩 guessed unseen  🟨 revealed",
    "Streak: 2 days",
    `${location.origin}/battlewords/daily/2026-06-10`,
  ]);
  expect(screen.getByLabelText("Result to share").textContent).toContain("No.\u00a0161");
  expect(screen.queryByText("Generate Share Link")).toBeNull();
});

test("giving up with no word says why the streak has not grown", async () => {
  await open("/daily");
  await finish({ solving: false });
  screen.getByText(/adds nothing to your streak/);
  expect(figure("Streak")).toBe("0");
});

test.each([
  ["2026-06-09", /^From the archive: unranked/],
  ["2026-06-10", /still ranked, but not for your streak/],
])("%s, begun on a later date, says that it adds nothing", async (date, notice) => {
  setClock("06-11T08:00");
  await open(`/daily/${date}`);
  screen.getByText(notice);
  await begin();
  await finish();
  expect(dailyRecords.find(date).result.score).toBe(7);
  expect(figure("Best streak")).toBe("0");
});

test("an archive game is shared as one, and No. 1 is the archive's first date", async () => {
  await open("/daily/2026-01-01");
  screen.getByText("No. 1");
  await begin();
  await finish();
  expect(screen.getByLabelText("Result to share").textContent).not.toMatch(
    /\p{Emoji_Presentation}/u,
  );
  await click(screen.getByText("Copy result"));
  const lines = vi.mocked(copy).mock.lastCall[0].split("\n");
  expect([lines[0], lines.at(-2)]).toEqual([
    "BattleWords · Daily puzzle No. 1",
    "From the archive, unranked",
  ]);
});

function closeTheDate() {
  vi.mocked(callApi).mockImplementation(async (...request) => {
    const { value } = await answer(...request);
    return accept({ ...value, unranked: "too-late", rows: [], you: undefined });
  });
}

const TOO_LATE = "Unranked: this date ended everywhere before you finished.";

test("a game on the screen stops saying that it is ranked when its date ends everywhere", async () => {
  setClock("06-11T11:59");
  await open("/daily/2026-06-10");
  await begin();
  screen.getByText(/still ranked/);
  closeTheDate();
  await act(() => vi.advanceTimersByTimeAsync(65_000));
  screen.getByText(TOO_LATE);
  expect(screen.queryByText(/still ranked/)).toBeNull();
});

test("an ending that the server found too late says so, and keeps its place in the streak", async () => {
  await open("/daily");
  await begin();
  closeTheDate();
  await finish();
  expect(screen.getByRole("dialog").textContent).toContain(TOO_LATE);
  expect(figure("Streak")).toBe("1");
  expect(allResults()).toMatchObject([{ unranked: true }]);
});

test("a game whose time is lost says so at once, and keeps its place in the streak", async () => {
  await open("/daily");
  await begin();
  const table = tableOf("2026-06-10");
  act(() => table.set({ ...table.get(), isUntimed: true }));
  screen.getByText(/clock was set back/);
  await finish();
  expect(figure("Streak")).toBe("1");
  expect(allResults()).toMatchObject([{ unranked: true }]);
});

test("a game that was too lucky says so with its ending and on a later visit, and adds to the streak", async () => {
  await open("/daily");
  await begin();
  await move(() => ({ type: "guess", text: "KELP" }));
  vi.mocked(callApi).mockImplementation(() => new Promise(() => {}));
  const table = tableOf("2026-06-10");
  const state = game.play(table.get().state, 0, { type: "give-up" }, Date.now()).value;
  await act(async () => table.set({ sequence: 3, state, unranked: "too-lucky" }));
  await screen.findByText("Copy result");
  expect(screen.getByRole("dialog").textContent).toMatch(/one in a billion.*streak is safe/);
  expect(figure("Streak")).toBe("1");
  expect(allResults()).toMatchObject([{ score: 7, unranked: true }]);

  vi.mocked(callApi).mockImplementation(answer);
  await open();
  expect((await screen.findByRole("dialog")).textContent).toContain("one in a billion");
  expect(figure("Streak")).toBe("1");
});

test("today's puzzle, given again to someone who has played it, is not said to be from the archive", async () => {
  const row = { ...YOU, name: "Ada" };
  vi.mocked(callApi).mockImplementation(async (...request) => {
    const { value } = await answer(...request);
    return accept({ ...value, unranked: "played-before", you: row });
  });
  await open("/daily");
  screen.getByText(/^You have played this puzzle/);
  await begin();
  await finish();
  await screen.findByText("On the leaderboard as Ada");
  expect(screen.queryByText(/From the archive/)).toBeNull();
});

test.each([
  ["2026-06-11", "The puzzle for June 11, 2026 opens when that day begins where you are."],
  ["2025-12-31", "The first daily puzzle was on January 1, 2026."],
  ["2026-02-30", "That is not a date"],
  ["2026/06/10", "That is not a date"],
])("%s has no board, and says why", async (date, why) => {
  await open(`/daily/${date}`);
  screen.getByText(why);
});

test("a date begun further east still opens after flying west", async () => {
  note("2026-06-11", { result: undefined });
  await open("/daily/2026-06-11");
  expect(shownDate()).toBe("2026-06-11");
});

test.each([
  [3, /clock is 3 hours fast/],
  [-240, /clock is 10 days slow/],
  [240, /It says that today is June 10, 2026, and the server disagrees/],
])("a clock that is %i hours ahead of the server's is pointed out", async (hours, message) => {
  skew = hours * HOUR;
  await open("/daily");
  screen.getByText(message);
});

test("with no server it says so, and offers a normal game", async () => {
  vi.mocked(callApi).mockResolvedValue(refuse("no-server"));
  await open("/daily");
  await click(screen.getByText("Play a normal game"));
  expect(location.pathname).toBe("/battlewords");
});

test("the standings open in mid-game, and the menu starts no other board", async () => {
  await open("/daily");
  await click(screen.getByLabelText("Standings"));
  screen.getByText("No. 7 of 9");
  await click(screen.getByLabelText("Week"));
  expect(vi.mocked(callApi).mock.lastCall[2].league).toEqual({
    kind: "week",
    date: "2026-06-08",
  });
  await click(screen.getByLabelText("Close"));
  await click(screen.getByLabelText("Menu"));
  await screen.findByText("Solo game");
  expect(screen.queryByText("New game")).toBeNull();
  expect(screen.queryByText("Rules")).toBeNull();
  await click(screen.getByLabelText("Close"));
  await click(screen.getByLabelText("Settings"));
  await screen.findByLabelText("Sunny lagoon");
});

test("the archive has each date's score and leaderboard, back to the first", async () => {
  note("2026-06-02");
  note("2026-06-03", { unranked: true });
  note("2026-06-04", { result: undefined });
  await open("/daily/archive");
  screen.getByLabelText("Tuesday, June 2: 41 points");
  screen.getByLabelText("Wednesday, June 3: 41 points, not in a streak");
  screen.getByLabelText("Thursday, June 4: Not finished");
  expect(screen.getByLabelText(/June 11/).disabled).toBe(true);
  await click(screen.getByLabelText("Next month"));
  screen.getByText("June 2026");
  for (let turns = 0; turns < 6; turns++) await click(screen.getByLabelText("Previous month"));
  await click(screen.getByLabelText("Thursday, January 1: Not played"));
  expect(vi.mocked(callApi).mock.lastCall[2].league.date).toBe("2026-01-01");
  expect(screen.getByText("Play unranked").pathname).toBe("/daily/2026-01-01");
});

test("the solo page's link says whether today's is done, and starts afresh at midnight", async () => {
  note("2026-06-10");
  render(<DailyLink />);
  expect(screen.getByLabelText("Daily puzzle").title).toBe("Today’s is done");
  await passMidnight();
  expect(screen.getByLabelText("Daily puzzle").title).toBe("Today’s is waiting");
});
