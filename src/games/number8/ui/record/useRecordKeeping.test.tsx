import { act, cleanup, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { sitOnline } from "#tests/support/number8-game.tsx";
import { heading } from "#tests/support/number8-screens.tsx";
import { layMove } from "../../rules/moves.ts";
import { afterMoves, cards, position } from "../../testing/position.ts";
import { botSpeed } from "../settings.ts";
import { playedGames } from "./played-games.ts";

vi.mock("#web/confetti.ts");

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
