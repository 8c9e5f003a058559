import { act, cleanup, screen } from "@testing-library/react";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { sitOnline } from "#tests/support/number8/game.tsx";
import { heading } from "#tests/support/number8/screens.tsx";
import { layMove } from "../../rules/moves.ts";
import { QUICK_PHASES } from "../../rules/phases.ts";
import { makeView } from "../../rules/view.ts";
import { afterMoves, cards, position } from "../../testing/position.ts";
import { botSpeed } from "../settings.ts";
import { playedGames, resetRecord } from "./played-games.ts";
import { recordProgress } from "./record-keeping.ts";
import { statisticsOf } from "./statistics.ts";

vi.mock("#web/motion/confetti.ts");

const START = position({ hands: ["R1 G1 B1 R2 G2 B2 R9 G9", "B7"], drawn: true });
const TURN = [
  layMove([cards("R1 G1 B1"), cards("R2 G2 B2")]),
  { type: "discard", card: "red-9-1" },
];
const notice = () => screen.queryByText(/^New badge/)?.parentElement.textContent;

beforeEach(() => botSpeed.set("instant"));

test("a badge gets one toast, which goes by itself and is not repeated by a reload", () => {
  vi.useFakeTimers();
  sitOnline(START).play(...TURN);
  expect(notice()).toBe("New badge No Artificial Plums");
  // Its five seconds start when the lay-down's captions end.
  act(() => vi.advanceTimersByTime(5000));
  expect(notice()).toBe("New badge No Artificial Plums");
  act(() => vi.advanceTimersByTime(5000));
  expect(notice()).toBeUndefined();
  cleanup();
  sitOnline(afterMoves(START, ...TURN));
  expect(notice()).toBeUndefined();
});

test("a badge that an earlier game earned gets none", () => {
  const room = sitOnline(START);
  const earlier = { ...playedGames.find("table"), table: "earlier", badges: { "no-wilds": 1 } };
  act(() => playedGames.set("earlier", earlier));
  room.play(...TURN);
  expect(playedGames.find("table").badges).toHaveProperty("no-wilds");
  expect(notice()).toBeUndefined();
});

test("a stand-in's turn earns nothing, whether it is watched or found on returning", () => {
  const places = [
    { kind: "person", name: "Ann", standIn: true },
    { kind: "person", name: "Ben" },
  ];
  sitOnline(START, { places }).play(...TURN);
  cleanup();
  sitOnline(afterMoves(START, ...TURN));
  expect(playedGames.find("table").badges).toEqual({});
});

test("a round that ends during a break is not counted, though the stand-in never moved", () => {
  const state = position({ hands: ["B7", "R1 G1 B1 R2 G2 B2 R9"], turn: 1, drawn: true });
  const room = sitOnline(state);
  room.reseat(0, { kind: "person", name: "Ann", standIn: true });
  room.play(...TURN);
  expect(playedGames.find("table").seats[0].rounds).toEqual({});
});

test.each([
  ["this round", 2, {}, []],
  ["an earlier round", 1, { 2: "went-out" }, ["no-wilds", "one-fell-swoop"]],
])("after a stand-in's move in %s, the record has only what the person did", (_, round, ...own) => {
  const state = position({ hands: ["R1 G1 B1 R2 G2 B2 R9", "B7"], drawn: true });
  const room = sitOnline({ ...state, roundNumber: 2 });
  room.change({ standInRounds: { 0: round } });
  room.play(...TURN);
  const { seats, badges } = playedGames.find("table");
  expect([seats[0].rounds, Object.keys(badges)]).toEqual(own);
});

test.each([
  ["all of it", 1, {}, undefined, []],
  ["two rounds of three", 3, { 1: "stuck" }, undefined, []],
  ["one round of two", 2, { 1: "stuck" }, 0, ["first-win"]],
])("a win counts unless a stand-in played most of the game: %s", (_, last, rounds, ...counted) => {
  const state = position({
    hands: ["R1 G1 B1 Y1 W R2 G3 B4 R9", "B7"],
    completed: [7],
    drawn: true,
  });
  const room = sitOnline({ ...state, roundNumber: last }, { standInRounds: { 0: last } });
  const seats = { 0: { name: "Ann", rounds, behind: 0 } };
  act(() => playedGames.set("table", { ...playedGames.find("table"), seats }));
  room.play(layMove([cards("R1 G1 B1 Y1 W"), cards("R2 G3 B4")]));
  const { ending, badges } = playedGames.find("table");
  expect([ending?.winner, Object.keys(badges)]).toEqual(counted);
});

test("what another tab writes at the same moment is added to, and nothing is lost", () => {
  sitOnline(START).play(...TURN);
  const ben = { name: "Ben", rounds: {}, behind: 0 };
  const value = { ...playedGames.find("table"), seats: { 1: ben }, badges: {} };
  localStorage.setItem("rumpus:number8:record:table", JSON.stringify({ format: 1, value }));
  act(() => void dispatchEvent(new Event("storage")));
  expect(playedGames.find("table")).toMatchObject({
    seats: { 0: { name: "Ann" }, 1: ben },
    badges: { "no-wilds": expect.any(Number) },
  });
});

test("the game-over screen lists the game's new badges", async () => {
  const state = position({
    hands: ["R1 G1 B1 Y1 W R2 G3 B4 R9", "B7"],
    completed: [7],
    drawn: true,
  });
  sitOnline({ ...state, roundNumber: 9 }).play(
    layMove([cards("R1 G1 B1 Y1 W"), cards("R2 G3 B4")]),
  );
  await heading("Ann wins!");
  expect(notice()).toBe("New badge One for the Fridge");
  expect(playedGames.find("table")).toMatchObject({ online: true, ending: { winner: 0 } });
});

const WINNING_HAND = "R1 G1 B1 Y1 W R2 G3 B4 R9";
const WIN = layMove([cards("R1 G1 B1 Y1 W"), cards("R2 G3 B4")]);
const person = (name) => ({ kind: "person", name });
const bot = (name, more) => ({ kind: "bot", name: "Bot", bot: name, ...more });
const lastTurn = (more) =>
  position({ hands: [WINNING_HAND, "B7"], completed: [7, 5], drawn: true, ...more });

function see(state, { table = "one", held = [0], rival = bot("medium:moe"), at = 1 } = {}) {
  const places = state.standings.map((_, seat) => (seat === 0 ? person("Ann") : rival));
  recordProgress({ table, online: false, room: { places, held }, view: makeView(state) }, at);
}

function win(state = lastTurn(), more = {}) {
  see(state, more);
  see(afterMoves(state, WIN), more);
}

const badges = () => Object.keys(playedGames.find("one").badges);

test("a game counts once however often it is seen, and a rematch is another", () => {
  win();
  const noted = structuredClone(playedGames.find("one"));
  win(lastTurn(), { at: 2 });
  expect(playedGames.get()).toEqual([noted]);
  expect(noted.ending).toEqual({ at: 1, winner: 0, rounds: 1, margin: 3 });
  win(lastTurn(), { table: "two" });
  expect(statisticsOf(playedGames.get()).alone).toEqual({ games: 2, wins: 2 });
});

test("a finished game that is still on a screen does not come back after a reset", () => {
  win();
  resetRecord();
  see(afterMoves(lastTurn(), WIN));
  expect(playedGames.get()).toEqual([]);
});

test("two tabs with a seat each share one entry, which is a shared game", () => {
  win(lastTurn(), { rival: person("Ben") });
  win(lastTurn(), { rival: person("Ben"), held: [1] });
  expect(statisticsOf(playedGames.get())).toMatchObject({
    alone: { games: 0, wins: 0 },
    household: [
      { name: "Ann", games: 1, wins: 1 },
      { name: "Ben", games: 1, wins: 0 },
    ],
    rounds: { played: 2, laidDown: 1, wentOut: 0 },
  });
});

describe("the badges of a whole game", () => {
  test("a plain win earns one, and a loss none", () => {
    win(lastTurn(), { rival: person("Ben"), held: [1] });
    expect(badges()).toEqual([]);
    resetRecord();
    win({ ...lastTurn(), roundNumber: 9 });
    expect(badges()).toEqual(["first-win"]);
  });

  test("Hard is beaten only if it was dealt in", () => {
    win(lastTurn(), { rival: bot("hard:lisa", { tookOver: true }) });
    expect(badges()).not.toContain("beat-lisa");
    resetRecord();
    win(lastTurn(), { rival: bot("hard:moe") });
    expect(badges()).toContain("beat-lisa");
  });

  test.each([
    [2, false],
    [3, true],
  ])("a win from %i phases behind is a comeback: %s", (behind, earned) => {
    see(lastTurn({ completed: [1, 1 + behind] }));
    win();
    expect(badges().includes("comeback")).toBe(earned);
  });

  test.each([
    [["set G5 G5 B5"], true],
    [[], false],
  ])("a sweep needs a lay-down in every round: %j", (groups, earned) => {
    const first = position({
      hands: ["R9", "B7"],
      laid: [groups, ["set G7 G7 Y7"]],
      turn: 1,
      drawn: true,
    });
    see(afterMoves(first, { type: "discard", card: "blue-7-1" }));
    win({ ...lastTurn(), roundNumber: 2 });
    expect(badges().includes("clean-sweep")).toBe(earned);
  });

  test("six players, one's own phases and Events each earn one, win or lose", () => {
    const state = lastTurn({
      hands: [WINNING_HAND, "B7", "B8", "B9", "B10", "B11"],
      completed: [1],
    });
    // No event is in play, as in a tie-break.
    const options = { ...state.options, twists: true };
    win({ ...state, options, phases: QUICK_PHASES.slice(1) }, { held: [1], rival: person("Ben") });
    expect(badges()).toEqual(["full-house", "game-designer", "eventful"]);
  });

  test("a ready-made list is not one's own", () => {
    win({ ...lastTurn({ completed: [2, 0] }), phases: QUICK_PHASES });
    expect(badges()).toContain("first-win");
    expect(badges()).not.toContain("game-designer");
  });
});

test("rounds that ended at a Relaxed table while the player was gone are counted, but not a bot's", () => {
  const ended = (roundNumber, out, laidDown) => ({
    summary: {
      roundNumber,
      order: [0, 1],
      laidDown,
      summary: { ending: { kind: "went-out", seat: out } },
    },
  });
  const entries = [ended(1, 0, [0]), ended(2, 1, [0, 1]), ended(3, 1, [1]), ended(4, 0, [0])];
  sitOnline({ ...START, roundNumber: 5 }, { recap: { entries }, standInRounds: { 0: 4 } });
  expect(playedGames.find("table").seats[0].rounds).toEqual({
    1: "went-out",
    2: "laid-down",
    3: "stuck",
  });
});
